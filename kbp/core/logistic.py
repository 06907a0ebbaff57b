"""The logistic function, for one number."""

import math


def sigmoid(logit: float) -> float:
    return 0.5 + math.tanh(logit / 2) / 2  # Unlike exp, tanh cannot overflow.
