import { History } from '../../src/ui/history/history';
import { renderPage } from '../../src/ui/render-page';

renderPage(History);
