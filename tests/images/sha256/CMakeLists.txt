cofferdam_image(sha256_assembly SOURCES digests.c DEPENDS cofferdam_sha256)
cofferdam_image(sha256_compact
  SOURCES digests.c DEPENDS cofferdam_sha256 BACKENDS compress_compact FLAGS -Os)
