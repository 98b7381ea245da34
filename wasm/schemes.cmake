# What users can ask for by name: with `cofferdam export-c --scheme`, or as a target of this project.
cofferdam_scheme(mac611 COMPONENTS cofferdam_mac611)
cofferdam_scheme(chaskey COMPONENTS cofferdam_chaskey)
cofferdam_scheme(elimac COMPONENTS cofferdam_elimac)
cofferdam_scheme(lightmac COMPONENTS cofferdam_lightmac)
cofferdam_scheme(derive-key COMPONENTS cofferdam_derive_key)
cofferdam_scheme(link COMPONENTS cofferdam_link)
cofferdam_scheme(pairing-mac CURVE
  COMPONENTS cofferdam_pairing_mac VERIFIER cofferdam_pairing_mac_verifier)
cofferdam_scheme(kem CURVE COMPONENTS cofferdam_kem)
cofferdam_scheme(halves CURVE COMPONENTS cofferdam_halves)
cofferdam_scheme(xmss
  COMPONENTS cofferdam_xmss_sha2_signing cofferdam_xmss_shake256_signing
  VERIFIER cofferdam_xmss_sha2 cofferdam_xmss_shake256)
cofferdam_scheme(lms
  COMPONENTS cofferdam_lms_sha2_signing cofferdam_lms_shake256_signing
  VERIFIER cofferdam_lms_sha2 cofferdam_lms_shake256)
cofferdam_scheme(mss COMPONENTS cofferdam_mss_signing VERIFIER cofferdam_mss)
