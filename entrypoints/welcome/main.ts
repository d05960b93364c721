import { renderPage } from '../../src/ui/render-page';
import { Welcome } from '../../src/ui/welcome/welcome';

renderPage(Welcome);
