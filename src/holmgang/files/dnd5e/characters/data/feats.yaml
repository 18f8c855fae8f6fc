# The reference document has one feat. Any other is listed as ignored.

options:
  - {name: Grappler, always: {grants: grappler}, ignored: pinning}
