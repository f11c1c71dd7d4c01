"""Protocol 1, frozen: the prompt and parsers of the first release, for the folders that it wrote.

What a parser leaves in a reply decides every later prompt, so any change here would make those folders pay again.
"""
