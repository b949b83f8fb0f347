"""A whole server in one ZIP, which either database can write and either can read.

    manifest.json       the format, the migrations that had been applied, and how many rows each model has
    secret-key          without which every guest would be signed out
    rows/MODEL.jsonl    a line of column names, and then a line for each row
    pictures/NAME       as in the storage

Rows are read and written through the models as those migrations left them, so any later release can restore it.
"""
