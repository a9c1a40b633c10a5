"""The hybrid paper's methods: classifiers on the features, alone or with an encoder's output."""
