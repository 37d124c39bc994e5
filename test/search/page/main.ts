import { startSearch } from '../../../web/src/search/start-search.ts';

const search = startSearch();
const states = [];
search.state.subscribe((state) => states.push(state));
Object.assign(window, { search, states });
