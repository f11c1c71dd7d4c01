"""A judge that needs no key: it reads a local model's probabilities, and can be calibrated on labels."""
