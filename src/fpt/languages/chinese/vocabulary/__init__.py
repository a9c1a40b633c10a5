"""HSK levels of Chinese words."""
