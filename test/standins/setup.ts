import { chromiumPath } from './chromium';

export default function setUp(): void {
  chromiumPath();
}
