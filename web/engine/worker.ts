import { createBirpc } from "birpc";
import { assistingQuestions } from "../assist/questions";
import { fileQuestions } from "../files/questions";
import { graphQuestions } from "../graph/questions";
import { homeworkQuestions } from "../homework/questions";
import { resultQuestions } from "../result/questions";
import { explainingQuestions } from "../steps/questions";
import { tableQuestions } from "../table/questions";
import { complete, load, loadOtherLabs } from "./instance";

/** Each feature has a module of the questions that it asks the engine. */
const api = {
  load,
  loadOtherLabs,
  complete,
  ...fileQuestions,
  ...resultQuestions,
  ...graphQuestions,
  ...explainingQuestions,
  ...assistingQuestions,
  ...tableQuestions,
  ...homeworkQuestions,
};

export type WorkerApi = typeof api;

createBirpc(api, {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener("message", (event) => receive(event.data)),
});
