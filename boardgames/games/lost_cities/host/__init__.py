"""Lost Cities as a host runs it and words it."""
