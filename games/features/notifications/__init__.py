"""Telling people of a table while they are away from it: Web Push, and pings on Discord."""
