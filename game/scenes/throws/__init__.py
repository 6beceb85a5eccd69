"""The screens of a voyage on which dice are thrown."""
