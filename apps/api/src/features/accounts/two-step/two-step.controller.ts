import type { SpareCodes, TwoStepSecret, TwoStepStatus } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import { valueOrThrow } from '../../../ground/refusals';
import { Route, type Call } from '../../../identity/access/route';
import { PASSWORD_LIMIT } from '../passwords';
import { TwoStepService } from './two-step.service';

@Controller()
export class TwoStepController {
  constructor(private readonly twoStep: TwoStepService) {}

  @Route('GET me/two-step')
  status({ caller }: Call<'GET me/two-step'>): Promise<TwoStepStatus> {
    return this.twoStep.status(caller);
  }

  @Route('POST me/two-step')
  @Throttle(PASSWORD_LIMIT)
  async begin({ body, caller, address }: Call<'POST me/two-step'>): Promise<TwoStepSecret> {
    return valueOrThrow(await this.twoStep.begin(caller, body.password, address));
  }

  @Route('POST me/two-step/confirm')
  async confirm({ body, caller }: Call<'POST me/two-step/confirm'>): Promise<SpareCodes> {
    return valueOrThrow(await this.twoStep.confirm(caller, body.oneTimeCode));
  }

  @Route('POST me/two-step/spare-codes')
  @Throttle(PASSWORD_LIMIT)
  async renewSpareCodes({
    body,
    caller,
    address,
  }: Call<'POST me/two-step/spare-codes'>): Promise<SpareCodes> {
    return valueOrThrow(await this.twoStep.renewSpareCodes(caller, body, address));
  }

  @Route('DELETE me/two-step')
  @Throttle(PASSWORD_LIMIT)
  async turnOff({ body, caller, address }: Call<'DELETE me/two-step'>): Promise<void> {
    valueOrThrow(await this.twoStep.turnOff(caller, body, address));
  }
}
