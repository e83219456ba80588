"""The tutor's page, and the service behind it."""
