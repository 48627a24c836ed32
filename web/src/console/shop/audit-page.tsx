import { ShieldCheck } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import { useLoad } from '../../lib/load';
import { Button } from '../../ui/button';
import { Card, Facts, Heading } from '../../ui/page';
import { Empty, Loaded, Notice } from '../../ui/states';
import { t } from '../text';

export function AuditPage() {
  const [run, setRun] = useState(0);
  const audit = useLoad(() => call('GET /v1/admin/audit'), [run]);
  return (
    <>
      <Heading title={t('Audit')}>
        <Button onClick={() => setRun(run + 1)}>{t('Run again')}</Button>
      </Heading>
      <Loaded of={audit}>
        {({ balanced, differences }) =>
          balanced ? (
            <Card>
              <Empty icon={ShieldCheck} title={t('Stock, seats and money balance.')} />
            </Card>
          ) : (
            <>
              <Notice tone="bad">{t('Differences found: {count}', { count: differences.length })}</Notice>
              {differences.map(({ difference, ...figures }) => (
                <Card title={difference}>
                  <Facts
                    of={Object.entries(figures).map(([name, value]) => [
                      name,
                      typeof value === 'string' ? value : JSON.stringify(value),
                    ])}
                  />
                </Card>
              ))}
            </>
          )
        }
      </Loaded>
    </>
  );
}
