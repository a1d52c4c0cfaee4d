"""Fitting the weights of Tzolk'in's computer players by self-play."""
