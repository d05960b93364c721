import { Popup } from '../../src/ui/popup/popup';
import { renderPage } from '../../src/ui/render-page';

renderPage(Popup);
