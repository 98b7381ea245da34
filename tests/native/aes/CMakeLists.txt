cofferdam_test(test_aes SOURCES test_aes.c DEPENDS cofferdam_aes)
cofferdam_aesni_test(test_aes SOURCES test_aes.c DEPENDS cofferdam_aes)
