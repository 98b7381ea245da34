// The process that holds the second half. first.js starts it.
import { openSecondHalf } from 'cofferdam/pairing';
import { fileStore } from 'cofferdam/store/file';

const second = await openSecondHalf({ store: fileStore(`${process.argv[2]}/second`) });
process.on('message', async (request) => process.send(await second.answer(request)));
