"""Models run in this process by llama.cpp, and the judge that reads their probabilities."""
