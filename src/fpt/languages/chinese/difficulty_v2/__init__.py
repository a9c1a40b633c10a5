"""Version 2 of the Chinese difficulty features, with priors for schoolbooks and for learners."""
