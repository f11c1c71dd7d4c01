"""Carry out a study: plan the work, make each call once, and store it as it returns."""
