import { Recall } from '../../src/ui/recall/recall';
import { renderPage } from '../../src/ui/render-page';

renderPage(Recall);
