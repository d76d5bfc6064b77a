export * from '../kept/browser.ts';
