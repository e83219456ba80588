"""Steps, exact numbers and the certificate format."""
