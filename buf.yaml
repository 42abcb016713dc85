version: v2
modules:
  - path: proto
  - path: rules/umpire/proto
lint:
  use: [STANDARD, COMMENT_MESSAGE, COMMENT_ENUM]
