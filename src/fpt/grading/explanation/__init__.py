"""A page that tells a teacher why each text got its grade."""
