// Runs the functions that the tests send over a socket in their own temporary folder.
const { rmSync } = require('node:fs');
const { createServer } = require('node:http');
const process = require('node:process');
const { json } = require('node:stream/consumers');
const vscode = require('vscode');

module.exports.activate = () => {
  const socket = process.env.SALIENCE_DRIVER_SOCKET;
  rmSync(socket, { force: true });
  createServer(async (request, response) => {
    const { source, argument } = await json(request);
    try {
      // tsx wraps named functions in a helper, which is not sent along with them.
      const action = new Function('__name', `return ${source}`)((named) => named);
      response.end(JSON.stringify({ value: await action(vscode, argument) }));
    } catch (error) {
      response.end(JSON.stringify({ error: String(error) }));
    }
  }).listen(socket);
};
