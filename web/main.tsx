import '@fontsource-variable/source-sans-3/wght.css';
import '@fontsource/ibm-plex-mono/latin-400.css';
import '@fontsource/source-serif-4/latin-400.css';
import '@fontsource/source-serif-4/latin-400-italic.css';
import '@fontsource/source-serif-4/latin-600.css';
import './styles/base.css';
import './styles/layout.css';
import './styles/prose.css';
import './styles/controls.css';
import './styles/figures.css';
import './styles/print.css';
import { render } from 'preact';
import { App } from './shell/App.js';
import { keepPlace } from './shell/place.js';

keepPlace();
render(<App />, document.body);
