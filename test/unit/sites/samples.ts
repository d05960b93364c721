export const ID = 'aaaaaaaa-1111-4111-8111-111111111111';

export const shellExchange = (key, prompt, reply, after = '') => `<div data-turn-key="${key}">
  <div data-chatgpt-search-unit-key="t:0:user"><div data-user-message-bubble><div class="whitespace-pre-wrap">${prompt}</div></div>
    <div class="turn-action-controls"><button></button><button></button></div></div>
  <div data-markdown-text-style="assistant-message" data-markdown-text-tone="primary"><p>Searching</p></div>
  <div data-chatgpt-search-unit-key="t:1:assistant" data-chatgpt-search-message-ids="${key}-a ${key}-a">
    <div data-markdown-text-style="assistant-message"><p>${reply}</p></div></div>${after}</div>`;

export const shellPage = (thread, controls = '') => `<div data-app-action-timeline-scroll>${thread}</div>
  <form data-chatgpt-composer><div data-composer-markdown contenteditable="true" role="textbox"><p>draft</p></div>${controls}</form>`;

export const claudeRow = (index, role, html, key) =>
  `<div data-testid="transcript-row" data-index="${index}" data-perf-row="${role}">
    <div ${key ? `data-turn-key="${key}"` : ''}>${html}</div></div>`;

export const claudePrompt = (text) =>
  `<h2 class="sr-only">You said: ${text}</h2><div data-testid="user-message"><p>${text}</p></div>`;

export const claudeReply = (text) =>
  `<div data-is-streaming="false"><div class="standard-markdown"><p>${text}</p></div></div>`;

export const claudePage = (rows, band = '') => `<div data-autoscroll-container="true">${rows.join('')}</div>
  <fieldset><div data-alert-band-wrapper><div role="status">${band}</div></div>
  <div data-testid="chat-input" contenteditable="true"></div></fieldset>`;
