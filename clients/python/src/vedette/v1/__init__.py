"""The wire schema, which the build compiles into this package."""
