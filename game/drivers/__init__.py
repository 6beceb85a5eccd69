"""What drives the app without a person: the selftest, visitors for the soak, and text-fit checks."""
