"""What every explorer is made from: inputs, a form, and a session for the live page."""
