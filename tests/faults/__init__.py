"""Simulated players on real sockets, while servers, services and connections fail: `python -m tests.faults`."""
