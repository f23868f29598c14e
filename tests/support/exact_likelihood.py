import mpmath

mpmath.mp.dps = 80


def exact_negative_binomial(count, mean, concentration):
    """The log probability, in 80 digits."""
    y, mu, k = map(mpmath.mpf, (count, mean, concentration))
    choose = mpmath.loggamma(y + k) - mpmath.loggamma(k) - mpmath.loggamma(y + 1)
    return choose + k * mpmath.log(k / (k + mu)) + (y * mpmath.log(mu / (k + mu)) if y else 0)
