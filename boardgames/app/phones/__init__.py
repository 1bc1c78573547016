"""Playing on phones, in the window: the invitations, their dialog, and the sign that sharing is on."""
