from prison_core.cli import main

main()
