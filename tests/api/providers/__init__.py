"""Stand-ins for the providers. Each holds shopd to the documented protocol, and can be made to fail as they do."""
