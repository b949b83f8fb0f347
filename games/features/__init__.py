"""What every table has, whichever game it plays. Each folder holds one subject, with its commands, view and API."""
