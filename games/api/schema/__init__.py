"""Builds the GraphQL schema, and runs operations against it."""
