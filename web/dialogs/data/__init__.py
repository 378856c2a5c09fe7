"""Export, import and erase the record, and fetch any save that was set aside."""
