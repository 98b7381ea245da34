/** The library's lightweight MACs. Each key is also the name of that MAC's colour. */
export const macNames = {
  mac611: 'MAC611',
  elimac: 'EliMAC',
  lightmac: 'LightMAC',
  chaskey: 'Chaskey',
};
export const macIds = Object.keys(macNames) as (keyof typeof macNames)[];
