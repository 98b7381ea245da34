import { mac611 } from 'cofferdam/mac';

const key = await mac611.importKey(mac611.randomKey());
const message = new TextEncoder().encode('open valve 7');
const tag = key.tag(message, { nonce: 1n });

// Never compare tags yourself. The library's check takes as long wherever the wrong byte is.
const almost = tag.with(7, tag[7] ^ 1);
for (const each of [tag, almost]) console.log(key.verify(message, each, { nonce: 1n }));

// What each byte of the tag would show in a trace.
const weight = (byte) => byte.toString(2).replaceAll('0', '').length;
console.log(Array.from(tag, weight));
