"""Uploaded pictures, and who may fetch them."""
