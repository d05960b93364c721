import { Options } from '../../src/ui/options/options';
import { renderPage } from '../../src/ui/render-page';

renderPage(Options);
