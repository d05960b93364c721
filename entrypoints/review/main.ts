import { renderPage } from '../../src/ui/render-page';
import { ReviewPage } from '../../src/ui/review/review-page';

renderPage(ReviewPage);
