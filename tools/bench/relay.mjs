// The floor: Socket.IO passing each shot on to the rival and acknowledging it, with no rules or storage.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
new Server(http, { serveClient: false }).on('connection', (socket) => {
  const room = String(socket.handshake.auth.room);
  void socket.join(room);
  socket.on('shot', (square, acknowledge) => {
    socket.to(room).emit('shot', square);
    acknowledge();
  });
});
http.listen(0, '127.0.0.1', () => {
  const address = http.address();
  console.log(`http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`);
});
