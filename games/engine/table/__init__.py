"""A campaign's rows in memory, and how a move's changeset leads from one version of them to the next."""
