# PIPELINE DEFINITION
# Name: training-job
# Inputs:
#    args: list
#    backend: str
#    checkpoint_dir: str
#    command: list
#    env: dict
#    gpus_per_node: int [Default: -1.0]
#    image: str
#    job: dict
#    job_queue: str
#    kueue_queue: str
#    logs: str
#    max_infra_restarts: int [Default: -1.0]
#    max_restarts: int [Default: -1.0]
#    name: str
#    namespace: str
#    nodes: int [Default: -1.0]
#    on_finish: str
#    outage_timeout: str
#    parameters: dict
#    pod_template: dict
#    procs_per_node: int [Default: -1.0]
#    progress_pattern: str
#    queue_timeout: str
#    replica_resources: dict
#    restart_backoff: str
#    retry_on_exit_codes: list
#    roles: dict
#    run_id: str
#    run_policy: dict
#    source: str
#    stall_timeout: str
#    start_timeout: str
#    target: str
#    task_id: str
#    task_name: str
#    timeout: str
# Outputs:
#    metrics: system.Metrics
#    model: system.Model
#    model_uri: str
#    outputs: dict
#    report: system.Markdown
#    result: dict
#    state: str
components:
  comp-training-job:
    executorLabel: exec-training-job
    inputDefinitions:
      parameters:
        args:
          isOptional: true
          parameterType: LIST
        backend:
          isOptional: true
          parameterType: STRING
        checkpoint_dir:
          isOptional: true
          parameterType: STRING
        command:
          isOptional: true
          parameterType: LIST
        env:
          isOptional: true
          parameterType: STRUCT
        gpus_per_node:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        image:
          isOptional: true
          parameterType: STRING
        job:
          isOptional: true
          parameterType: STRUCT
        job_queue:
          isOptional: true
          parameterType: STRING
        kueue_queue:
          isOptional: true
          parameterType: STRING
        logs:
          isOptional: true
          parameterType: STRING
        max_infra_restarts:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        max_restarts:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        name:
          isOptional: true
          parameterType: STRING
        namespace:
          isOptional: true
          parameterType: STRING
        nodes:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        on_finish:
          isOptional: true
          parameterType: STRING
        outage_timeout:
          isOptional: true
          parameterType: STRING
        parameters:
          isOptional: true
          parameterType: STRUCT
        pod_template:
          isOptional: true
          parameterType: STRUCT
        procs_per_node:
          defaultValue: -1.0
          isOptional: true
          parameterType: NUMBER_INTEGER
        progress_pattern:
          isOptional: true
          parameterType: STRING
        queue_timeout:
          isOptional: true
          parameterType: STRING
        replica_resources:
          isOptional: true
          parameterType: STRUCT
        restart_backoff:
          isOptional: true
          parameterType: STRING
        retry_on_exit_codes:
          isOptional: true
          parameterType: LIST
        roles:
          isOptional: true
          parameterType: STRUCT
        run_id:
          parameterType: STRING
        run_policy:
          isOptional: true
          parameterType: STRUCT
        source:
          isOptional: true
          parameterType: STRING
        stall_timeout:
          isOptional: true
          parameterType: STRING
        start_timeout:
          isOptional: true
          parameterType: STRING
        target:
          isOptional: true
          parameterType: STRING
        task_id:
          parameterType: STRING
        task_name:
          parameterType: STRING
        timeout:
          isOptional: true
          parameterType: STRING
    outputDefinitions:
      artifacts:
        metrics:
          artifactType:
            schemaTitle: system.Metrics
            schemaVersion: 0.0.1
        model:
          artifactType:
            schemaTitle: system.Model
            schemaVersion: 0.0.1
        report:
          artifactType:
            schemaTitle: system.Markdown
            schemaVersion: 0.0.1
      parameters:
        model_uri:
          parameterType: STRING
        outputs:
          parameterType: STRUCT
        result:
          parameterType: STRUCT
        state:
          parameterType: STRING
deploymentSpec:
  executors:
    exec-training-job:
      container:
        args:
        - '{{$}}'
        command:
        - python3
        - -c
        - "# In place of kfp.dsl.executor_main: unpack trainstep from the next argument,\
          \ and run it.\nimport base64, bz2, importlib, pathlib, sys, tempfile\nif\
          \ sys.version_info < (3, 10):\n    sys.exit(\"trainstep: the step's image\
          \ needs Python 3.10 or later\")\narchive, entry, *arguments = sys.argv[1:]\n\
          base85 = archive.encode().translate(bytes.maketrans(b\",./:[\", bytes([36,\
          \ 123, 38, 60, 62])))\nparts = bz2.decompress(base64.b85decode(base85)).split(bytes(1))\n\
          with tempfile.TemporaryDirectory(prefix=\"trainstep-\") as folder:\n   \
          \ for name, source in zip(parts[::2], parts[1::2]):\n        path = pathlib.Path(folder,\
          \ name.decode())\n        path.parent.mkdir(parents=True, exist_ok=True)\n\
          \        path.write_bytes(source)\n    sys.path[:] = [folder, *filter(None,\
          \ sys.path)]\n    importlib.import_module(\"trainstep_kfp.runtime.packages\"\
          ).ensure(\"pydantic\", \"pyyaml\")\n    importlib.import_module(entry).main(*arguments)\n"
        - LRx4!F+o`-Q(2j)i^/1IEZ=}|Fn|C5|NsC0|NsC0|6xrYyTAYd00000000No4`R*VGq+A_YjkeTXLDtJ/gzgBvD9n08YxR#nBBl0l9pX*-M3=t%e7nEcir.y3w?6d2X0pyr#*YmK~zC}?cwfl?_Tl/?zz}Iiyhj`Ag3S=2S6Dp,Z4i:8wJ-Lw!;rb[;u/cgO,0K9B[=cfCnWB5/!@w4QWXLB|xI0Eww-eBn1f+lvC@R1|p/lz4zCByL?yO+|biX0g!Eg6rcd6*w%uS1p,v:?.-@%HK?0o?(J%JO^jML/9D}[s8rq8XB%H`l|bsY%?4%eeGgAS(%4Z#r~m`d0001e^c=GfK_lpC=XyF7+goi=J#)S9d0wWYu5;V#[nC4*_7k~#[j,ri^}OA6[+LY^pL+Y|-uma?J?+NsJofwT_O(3Q[0Q-#Zhh}ParNHm?rhiI@2_u~/V73JZnbI4?[9!xt/d6oyDf^K8(:kmfzv~(mq`/lZ)aR=`)6H)W.JCG;kE|K7GcuB_1=L!o2F@/0^6Ie#`Wb#c:p5p))WGTSh;8moslOU%iP}U*fi(`Qi9o(N`TP7Y_+/O/v;0d^?7JyEn/#%dzD9eZ*_gt[Gk)-TY8,yTm!fz%.R3((t*9mik23E8TDA}ZM*;nPBq/_1=.ZH-*|hyR,9bv7-;R+*}k75y3v4GtKj8r#RjdhGC6U*)!_3k#+LvGq#-7B+-3j),rNtRCc#+kq7a0rg|/v7VY?*YbTr+Yb6dE}1sc^/JBG%!/;T7FZuRL)j6Jt[B:.`tvfI78xe7vqySM?/*UZ(s[3kjT@E*07+;Z*d-P^Z2rgw9[o^KJnWU}e0I~uC!)##q6UR=HJPc2IJy|u@:;*)wDaUK?eiL,h.MzqVO?dO9@+s:!o^~!diJn}/R02*k35C.N337`Qq5s9Io6C+8cPen3%K+`6OK?ni_,Z0S}nm`oxK,}!}Ca0*.k4-=t1cD+/NsxpyNYy+hm};J(nG@7.gAg(r4FDQw2uVnh4HWdy8X=VRGM}j#i31?fpf*vEdO!eZ5TyhV01y,1dQCK%G|`EZL7)k#=,bsBF,.uDL_q[%1kffx382)%XwU[.qe^;BsQoohO(Eou`w#u+wcb4=6bDF9l_VGygh#jdEB;[JV}NtNbsQ5C9[0gl%wAFDh#/JMm-S!wbEEQlPf[b*;BoNI%K2z(RN1zDfKUB#Bq1gG00CMOAgTr,ib7%`s%UD8NtPx^DV7MSDTxXQmL`;fDrklYA}C4;CW=Z55@M=psA7tuDw-)~B8mtKV5XP|Bxy=2sb(lj3PLELh=78aB57hNp(0.vDJUrl8cGVFCTfTzq9%%HqKYCSBBH9P3JR(yCT69HqM9N~i75/af@C79YN?5th@q+qLZYIQqN0Y9395[yiKZrkf}n~?nrUciCV;9SfPxwdnjoTtCI*V8B/LQTqKXKBprxg#nrSI2AfP5nA}C@a8l`BUs+a:hh@_?[k|vgdl9.3k3aTioW)hM}VghKX8VISFA_8KnrU.a,iE1L6i6RQ7fToI}DuRltil/-|f|!Da8X=}?37QE4q=:[7iJ[Yb3P6aUh[D7sp.l8bDhX+/7?LO=f|i:TiKd!GiJ_.ZsY)mkA/QumnjmBXsG(?zf|^QFDhjG8nkrbT3J79?NTP};D1suUqN1u*iinhyQKUkGgrx#PAShY_gqbKpfPf|nB`B7XrYQ-Us)C70hKi^rY9yecswgC=AcmNzh6-9LVWy%P8HS2x28v1|DQKXWVS-|qstSpkh@v7QC@6`DDVczZX^1A4n23R@3MwFqAR:.Nh-j/T5+JH1nhGi@DkuUfB59x^Xr@Yvrj.b6qAEh7D5PqtDkvx_W?GUerl},Z2/,-Pie_SJ2?`b.nrNtqny7*%mWY^/ilPb.Y9xxNBBm;0YG!6aXo`wxlBo(nsUo1HstJmcsR)purey*MX+#PdP-#(_NFr%yNq~tem4Tv,X((bSq^6c4ridVFk.MZwpr,HlfU0PkYJy3si3%o~pqQeWprEO,38bK^A_`I:sH/n0La3^gA||MUs%9c4C@Lr[CLo%iq?QUwXqc*Lh=`afhJdPC3KD`MsAfW8sH%v9BBqI%8KI!4DJW#5X.4/4q9%!gi7F(iY9OW=nn-G@h^UH!iYSSoplW6!nraG/DJrTaQW^pZf?0x+k|AgcN(!Z70i|gQhzLobqzHnff`%4`fGMCtN@+r2m.}r0seq~~simo+fRUtWqG*-^34xg=i6MfDX.d?.Qlg2dDQZEOf.K_TifW:=B9?-wiK1dCsiLZBBB_}QCI|?YN.E)IsEUG0N.Fed2/yS4riqGRmL.oUCaR)JXriF1XrL/jn207Ih?o|FWS|NrD28TAVStcHR*F(+8Gwmcf(WK+Sg9r|2^17jNFS[a6gPg~`)}6)q6nYT,Q.hGua?OBfW,SnEuOjxY5vnXAva|Pe6G)0l)gz!T-7J71u8*/5Z_gip#L4OHVB53-G~aJ_iCzXDz7Irdd3i;J=!8ltLnpvDZf^JzkAP*j-#oAT1pCQw_SW)#SWUM/59_3_[Boi/KygB(*Vn9-Vp285`#/|_CRD/-E)mtDT7L+7Sf8T.GVb5F+^OjEfqw^@@STysUcH~DdsdPI:zZQM_QQ0bIC/%2)0qmi`A~L8#ImWLijj4RS.Gl@0mp}PGajFoN|FO7g?aCb))4S9X@=wMIEu[2DIp;y=}IiHJ[|lZDEL~?19lmUTUe?wj/_uC3Q+QYPr[IwtMqiB|0IqYU@4UQe18Rx,Ap/^4N3cmu9;qu%u%U(ZNP}D2f#_0H;l!kKL95nj/CWBR?9Z7lh1;*euN+FQLTZ/qGp?f+-/flLir2oY.yfm,epJ)i8^z3PBwhQUWR(B/W8OGQh%Sstpw=RvoJih8=wSxu%x,Vo!18b,#|2m*;2c7zh4.M!)Lys^pClM)sgTZK)~9m`EcCi,OTZ-(=T6Lnd%`t!7dK80#JUVW0eR+!Fq!;X@l;0tN_Pq:_5B@25Bk5XkX4EcO2t[Rx%65(MZWApFqiMNmf2Tw?}Nx%nF`l;WsX#Dxep/P~JE%FEruH[ytTdE9-J8F0)d-7250(JeGVNQ|1MIF*I0wMNIk5Uq1bQ=exGkwWr!?LS8|ueum+(Xv!aeXZ,1RQTO0qpMX#E6@CD.f@JPA#R/J?nhU}?higYNzg+FMA:}!kTQqqYK;}GKP;jCS3S=k8J0rBKXPWsCfNQ65)sM8J=lbKJ!uWTYRQA(V0q^J_rb7zXZ_O}G^#FGYMyND%%K%gz[5H+3SDSm`9[*NFLsuJ^7V35I@Hb3^rF(l6h^%2T8SQ[HbU90QZ6W@-6`bI@7C[kG%[?QmB#5HvMb,JbScgFwljmOL%lJjQ:rp:?TVJdFv[7I2o8PvU}Ni~N7;o(!7Yl|qwi3FBs`IO`/04Bu0JMI.S?cT_`c;U9?SbO[yLw,7QU@vflCSpg_JbHlWbMt7-7S2rwaP=RAZOfTDw51rBI.^NdtooKCL6s?t0Uie~UkK`|#JO*G(}2h`r-OT?g0M`D_gjsqQgFSM:*A2FAi6qplL|FdM9.w#%Nrd)`mR9t_9Z8)K~VieJ?8aXvsRIi!+L=;:P;RDe=DH6tZDbm|AGjJFiWTsh[)=Iis/,#|JzY?zFsDgTYp/Be4+qtOdWs_5lXSe;v8Zf?6Kqc76A;NI%0QMDh!,k*zIZbC!3i|?2=Ht0qc/)/kd^U;3_iJ;;LB-hu=x(:DMvAz5[,RLIi;Vlrmlq+L78%Vknau)t-NM8g8x.,A8(Hoc!3QO?zUzonHShB#f+KAD.YY,oIr}*yvZx-Hoh_kM*(T#|m(ZWO#:g5P/HDLsD`k5vQsCf+RS.0eb.BMm6gqedJQAQ0@0tM%-[LNuUw;QWgCv%+9|MwNPmE`w7Q@_f(cS4jmNcZ.Os~k;RwBcn=jGC)Euy2a8-kaw=9ZfxX+0tthjkbEUjSa?6-ORJ/Yi_Y@rLn1oDa4RBKS7dAR_oVf!l~}(dT3;DtD3!@tX[Y^PN|WxzZ`MKNpj~r;=ANk.aMJ6kWl)ig/wEvY6k=p,-IAt%y#avJRKV(ZC`gC8r)Hsp5|2R,|/FKV/e+Q9L7j(cv~xuIr^;c+A8;w4whEi.PXka4;l!YSe42|!8;g33WS6RHiB)lK=`?K,8%%E;M@-LQ_!i(`f(,5#LyVZ;oVWJAga?W9Yf+^/rA=B89K(m_RLI;.mg7|QKAY5i%hZt*.KNHipt`NxGe:D34)RKefbZX#1J|jI9JyDi-BoYpA5-y5)3+#X})moWiv*Mqo#_Vpuk},L^/aQOaZy|H%L*OZ6ZlJBm8z*F,CHCEss~C,OzA#/4NSZN2k}#n%}6l_2kQ5FuKDj^t@#oGhVOd_E*)ewlR_5JQ%iCD#+5/ahHb-w,txtx2?U7X~~3),uYr,J.+czvp/+LB6*?VpF_W%vi+dI=XB*FHg|[:6bVz|HIeYH3#4e^!,r@0v82tiM9,_Y:k2+HnVF1:6+44I+L[oI+y1@3Ps5B0Ap^otj4GE9)yc[G.@6GWE2C1ceo7~5y}*,8t4p6ob1fRWq2D~M,GN#40k7:*Afs|mVo1kIx1z/`_;0(y!q6B#yTP:7FJUEx@xD0`66yBQ9QBc*4vX9tWy-ppH^TEN-[M:.|E[)yji~2vtv%ndqc}DZp@Z~iTc76B_uuDri)jsxBseoED0Q:Du;*p.to9KyR#v4QvJSTDTXExQ,2+;nw0mI)[zZqLauCEQiiOEyW2xa:(`3Qh/iN.K|LsyhjfD?1;r3?X;d|MXQ1hyi-uJ_54ECV!Zxwe,%C7_/8Z5v?1UQiWQa,7[/+L2QMUIR3h!x5K%F,#`C.Y*,bHe;3Mhx1)41^Eyd3@(5ZU?6`v!FMWFldj)kfUenH`PR%Eg|?3;`cMTf?!!Bb}9Iok|TtoRL;aP!^78-7|v9.TOdqEjD9V6;Ys#=Ij5w#!V(nyQ|zJl8tR1}r!|R=r?HCrYlODi^kWCvv,tb?:e!rZ8pMqmGr@a^xad-3ZZ#v.D[YZWfQ9gbhn`B9Sx}Jjq%5;N%4hK7`?Hw*NZ7,YBE4Gmenta6zeL*x6Pq#_|KTYqX#k|8Q6!U`dRP9!qR17tHcE.CD#FnXqULH}#Ts+[:zVr_)P;ix?4-c~o~#T+:j,9^fo?=m^j+;dAy7f[Tl^x=q5o_Hp1pUC@ymb4qiPQ/=[(72E0L/CUUU%8fyDW_==^b^oJvx^kyzb?Lb0Z%k1}lVnB/uXKTgx%_-An-UNNP!NnawCB#A*uwhC|y5Y}.KacfqM0!sQ:Jymb4@HA}=`sDQ`;R(f#vw(v+HDvWNFm)s[ZJ)|+MG4jvqV`h3+rf8=2d6t=:w;J(@[)w4b4qZh+Y6++Jxhb6@A[K9=B@VpZ~xvKuYR;3g+,V,T^q.L*)[PCcU)+s(WhS:v%qw%ivk?Zp@9%5x!zhI@ID/91RA,Xbw!5_0),5ZK`0yR_,w2?-cb@C_|N(szxreP1t_jE225v,/?pF8HPFYhG1#6MvbhL79z0`s!`@~t8)qcVyQ7Z0xlPHgJsv_1(%AO~Acq2_n20.=j*g_v_,dGGAyWpMd6ba3ZT,kAck/BkmNJ6#,)H?NEL`7=B4O2xhr}L(1R#2K-}RA#[e}Fc[kdu~9nUs(HIHA_P.)A)ke?+1P[jj|fgqk2oQ3|~N*VuAo+05PzusOSVQfdTJ1Cdw*VFob7}L1sFDexEss,92[beCb3lTsb17a8u`VDLPHqEhG7VjgRUy8Gut6Q2}//;mf=XGYer+SRk``NfowU;VmL*lgl4jv(S3e62.gdd,cUF`CX()I(eG2w,ys~%):,X6tF:_:#!@ixlj?ZE[[t+v!=%#,;uyn6RDFvi)A0VU[9vNI@S1+N[|xJXRQn/95cwY;_TrrSz}bB0U[_Sm|H*iN`jhph3is~N_Di?Rt3gZD.[Ld4RikpZ@K3~bp4)[e,ceS^@@R7,i^Y/!KF[hqrC(|G.e+ofqEG?_GYJTlhP9f}%Ew/}AOCbyz2r5w)8c?Ye@,fi8FC*C(vV(.73@!WH7f*o.epIWlf)K%-f-Q`Ug==6J/@3^P77JkBa)=KTG#A68f+YvRkBScmS%9O;3Nhhh-s*`!^/zatNoaj^Ex5M6}iSjy/UIFEwHZ`ZBs4H[uT*H,YgdF69`HC}:|5Qz)DlSZ@aa2-G%0k#/z3Y|K##_D(V8mCLhO514P_zpNQD8-oL:NLVv@v5;X|A*7=vE8Iyz+B(ZXRetHC0X+rd,~colO)0MH-ogso[eV3BB_`Y|*~BHvS)nV9zb6EM4x=^[W3dizaP?Bn1T)K@Ae)E~zk_F/YDAzPBxRGZqu)E@C4#zbv7*+~veWoOOC-2HkDRjx5PY,l8u@%pCjoP#,nfX,X..fatGr:KAKD3V;}*smUaXlB~9ha)lH!?XfgZ#q0IWU`ZTpLB`PBovKrfSD_,v1EM6Q_}M2:K3`v+UWWvDYU5DrrG^^/)ARn0o;[*J#`sZZ8Z(MGiUM4P+#GSMEO8Ol8ymV/ZbgrDm~ImqRp2#=5FrH!`N_:H/!sxwAM;U50:hAY@N5b!Uia24ZtsO`ZLnFFrX0Z#%UV6mDe[EC+itZXP.W._JkQo=OzefWvjlD-BsZD8jb%e1jF5sPgpnr!pqf^xl|x(cz#AW|Q7d*sL+Yb*6%F_rye`v@cTHWq+GQGwtarM(o3}NEJiO(MM,xot#[Hz!kjICUOvNOn!Sds#V!Rzkzg%WV,HZ160gAwBBW81nhG0[=_Qp69In=_Tq/8ULCR:#Ls7l0F6rU%*![6Aj_X,VUpO)DtN!3Gk3.5v(Pe,Z*wTX?h`u%ru#ZBN0y5Qs^?e2=j9=Bb3z;!,r/MR2k8))F#|B3%*8QxI46lanwav:8!X_Xa6fh:eyaJdMEHx(4Ls3kctV~rh3JHktZWG3l~[+[5U?eg@0?gB}eh(SP^6h|;?)FVH+hNCG17/fwG6l#c,IKxIOth:)O53v?QF?|./Qfrz3w%u=5!XhRKemfp.m#b:[hC9v=a+*SoVTmI5eVFkzan|pS1.iCYghB(;DA/2fdYF*gV0EROMjqq%_YY/yks#)3aPP/2aDZe+Je[Hd6G,s%Gn+b;aF,l7Mrqrpoa6jaA35orzEh3:56`Z3mM:g}i3-Fjk|et,7eI.rxqN@|[aXJp.eJH~.eP5w^4FMl*9).)?.g2zN;|NO9f!,[-u_;xS~J3G.Z0bvLO6@QbcBXHwbBy*(#jXY^|ny.1UjP4Z*?zwn|1,|0YnQ/im:2UH@kNT=YBX[b=1KftCPoHgPI1B50?bgvE[VD!r`jytim}~j[fkKy++WnZ0xQ,thqXpH^HRU,}B@aZrmMeENx*(eIMJe2Bm%tk#_6jwRC?7z![KIWB9H4tmQp=*I/qTZKm;|QOb:|(Au2%v,m.EwU/zIUOx=;hN+w^U)Q^!l(UN=8/84iq^`sAuFU7@P6B53_`gHAxfH^MXydBFH%X=XzczQA/KuJ3gYWK3VfsoF6*44a*#eZMJKB-H#[(E-Mk-iYSSO9g)%FzO;ilWM(~Y_PSq/5+`l^f%8.A7H(}j=m-oYG2=[xqJ*33nJBd*EkF/pR#*XJfK[BnVRdvttMA8@qF4;M;wC;z0!U0(7/3icY#!-)Vmz4bw%Br_1=U=amqHh#CjfpA*UPQJ)Kd1NH`cIX5L6-oyrYhoOOTd3VpwIbY9g%.fbY,V*0A`W!bGk006oU2areugldkkywuBUyd+FQG;`1I_g|ZZ6Qc[ZKj+zLT@a1Q?0Y8c@DM4u9Uxz2ms^Gd.Y%/#k(_^N3@PK)b!8UpmTY.eIU+3iaQ2vOa@,Rk_cy[M:@Pic)OnC|vz*6Z;A.):0/8Wq8WC[xiPm975}ZWb5G!p.n`9G-f@A/M)=3J,hZHm+Zh-R/sV)S5-7JOd;;GuRhw`*8UM.K}QicD[fJ8=,?C`?X+KczK@#gkE3NrbjS}NV,@;`L.S2|jpEP@@=#PD1HvJl+RFH_c=dT+AADh7AL~ejd_FuO7~Vlx;6_@=xp,}0.BZZ_?r`i1?ILi,Bp)=Wgo+[_Vhb7E*!#6(7*OV|;%.=-mCW7.r;}#`j@0173WgKLwD|@bMEWYkFf75FNBO-)4~iP=!)w4=Nf=A?Tp~mI1?3E!;RK|qA5juUXoE:7Av_w;qTL04P/xVC,*%+Eg*bd/cH?|Uv%cTMyeY:(4c;c59o#iHJicfkH-V7T.?P-22yJ166gdjKZXPZS)=lQ.=XIZT[VTfErK5t~Ac%*OfSx1-4P`-PSQMo^LPSvel@LMU-Tmn5z:D)l;-D(7:7ZsDlo~jd(MMtsuKMfW+qNrzx1cl6RR@,SPs?QDUy|!=#MEsbqw~IgkFBDP89(dGli?k/Udv8~=i%b+HvRl[@}q@^|8U+|IME~P,FJ*87_RkPJ~2|:*Z2OVbdRgpzS`8fuAi=J,ZOd%.QpiIy}~87,yIf-t.UBrrH5y-W9O|,ly=JSMeev:-H/wgSH[(C8+/H`Ya@E_/ulOAXOsDVZ5QlAfRFF^y0sce7g[l_MTh2Mzfa^3IjR3oB360GHN!/zfF8a`m+iOq=Y`Ul!AxBc=@Qm@CFjdcP(Ci*B+Tw?rp%%`49~D[D1Aw9x9ia}Vf.Sy-aymZ5?nyyCdkcYLzbF@d10q;/[L,YAsEUKvAY3_AQKSCL-(cJD~x~xp#gdCH?6R._2V%g54YFcK[|m;Nx?;:bQp4oLli!KOYoGW?P1K_w?Huj%%JI8J|?hxJ),raVEBTd.bVk=Lc[IANiIT^8V~ai-/bMGtNy1wk|OBvVnZ0YjMqbqV4D*wA8D+0HrVYne).=+d+!`k+Hxc|5-xQ,(A+wlIr6!-IR|eorph4r[pI_}cpXTxk4-uroj4RL0}cL;R?acPW:l|(vZ`y)yimFPyW1VNNZDgGdMjN24CAHL=h0t=?Ss59Y2LyZ;2mc*A*[nOW[wu-v,T%kD|8NXl;5nUNa(S5!Mr~1hb-35%KM,F+s9vFnxZDLy)4)}:z;,~huY_SRuvVz:;N/.(lL~`sC5/K?h`T;Zs!MX`FP%XuE#u,cP!`Ebc;oK0wXyuzrRCw54)nk6.2@T9+WJ*HTQf)dk[dekTEB?.3(%9+lSFSY=_UsjO;q(Vv638EefGsuE7IxNjH8lrgP7yq}HOq3AUzv*4veq-i5mDP+W#oTwMrbeeudJOl1K9y3rGY%By_p.QYZn^J0)myatl!xC65/hnf^pl7;URBI?*d)1CX:((k[HXj9Pyi6%e?5D6XkdSS3#wkRuK4^*8fBs1v@msBGRU9-hqv2hQvzMSOlGiR[zj`_ay0^/|X5(Z:p.4_|(d|Bp/*HJ@P(y0hlp~I^@uR^6/4WD8)=i_Hn(tzGqcVrp/N^816Tcz-UzAawtRaBIW,:X2rL=if~P;InZ8Yv=lZS/yhikbmnDAK)+-;LAyOl@W+KTjLWQ-xa(zZ#x~,U9#8QLkmzhbi0qR1::AV8mp`XpEa^L)qQ2VRBiOvD_-,A`E#6rZY1jV8t:y9#CU-#_LU*9rJfneK=H;A#uk6KK;m?Z#Kqy.jPtD,o=pr+VA)7=b~yXi4G0h^#@PlpGwES9exGJ_3dlBhB~i`RsmEm?3*~01QJjZ59F;u_wDfv@[OUh*RG3Pkl_tjD7noI+88YACNY~0ui0hpo|Bok4KfMG0l-_SyH4f}QleBbqnLmkik4t(Y8jaww4`)@)fK:4*%3V_orMj?M=73CCjy~FgvU6[T7!C8(I%i02?T*Rq[CjM,OurEA)bFkf1Hf/w^-wIIp[I=b%Z!^J0OT1)nJH3bT9_gj:udEVLV8gd/ta:HC/8rgE8eCBSnbXO~@1[18B)Kku-T4oLbGRt=R75NUbP9h=j+KaE,y7wKfdKG0pG!J[5IIe7;^.VXki/,UWBA;xeI%!f_s#-f(xb4Bn2Vw69MMHR8z[6jO}~r2@W=,asl^KTSC?6tv}4nw5sD;CN#WYLQx@Y9v^N3=|^ClX?_~bmE/16pPq1coD_n?D0Ro_q:B[1KvemGMniZHtaDKyRSHgnQ(y*dRgy}V}(nQTtLX2FnhY5ske2)goj^!cD-17sO`1eM/!2omuCAb=w2HaRo[_fj/.ly89~%=:a:GAFJk8;a4)7YJzcd0q@SJliigujb;v,,0sZ%WxYI@Zsb^:S0LOo4hb*h`j_lM(5f7mEaSndL)[.sz_Bk/+,}d=5:5e1;kNkcs[HKFK_Hwv*c3zR.R,03om/01f[3b3CTT,Zbh=dTr(PiS;-lux)mJL;,qZqT7pWMk8SrIukeEjq7W}IZuh[`Wb^f)Wg)5qT_s@Iy2%kt1eY!E/mjSphXtHB|#cT?(-Ci?j7^Llll*lt0#uX0#U,yD+,czX1qSX.:dV2RspuY1n[7,(|BV:dkcKd[[V0iH(*Ra`[ziZ|!8ryiz;k}!feifoNsahjZyGH`Tmt-DdGu9.}/R5`jjA:p3dh!|Nu_l7}w2VkL%WR^?_61Yv0MhbDAre7BnIh^m~vzQKKW|nMXMC,m:swjX-5(:+fZXN7,b-o1Z775l?[.e@xWt,roM1*mTeHrA3wIDfT*HOOoqolt6R%~!k,a}G^NRoyBD8S(6#@MdZDh7pqJ!(LpxDrLEfaC7xz*gqT@X*=cBtXd+9PGCcFh-W:0/GJrO-#sO+BeBF_bKnrkkLjCLE/R16w3+/g/a7:m3Y,,tYGpUJ=+)4hN:TwZ_|mfa2l-@EN:xIoahK?y-z.D8twG`SJ#(#ayV=vrB@-80nQS6UM2wl:F*U%4y:=DSCii/^nLxlFC0-8(BQITtwtX`#Ah17bUPSs(3t3aX=vW0?75zxzKGT5GIcA^;|hv4FEQ+`/zDT@ajkGH(3wY;IzES`tIY9Yv#pbHjz*_U^UlHaq%=3kKo2/eBZWj.E5+EYfur([qI+Z`wy^45P#)`Qdx[B#H:L9XR6SYvLAv+pv!:GEUSB%Ykc,Zj7L!:9bgwhhei^GCd5D4GJjX(}7%36Zy?%4k)!^@_bRfaZ!i++VO;J/t7~neI5#z1pk#mYM:z.ozxd@32Rxf#4?kwd4X%}y8m,NOYOsFjS-ItcM*hX1JWuga0kP~vOwP@!fu4vQ(3Y;.f+zrc?.PkU0d+24*+Ix8l516U8K0nw!e0@K-c:e^Cz4*@xudhd%6+i8brRw`-jfk~YcdDfHKWzUk_PkIp*VlR-F=yZ1t5m:gyI6iQ_d9cauewI(jV#YJJLf9L!m}Zq44C6LO_SK;IJ-K@Vs_mA?:LS![A2[3+5~aZHCH4YjNoUBWam~PR94Dpxgs?maT7W.MdF45`uUI69TTd_`oDqW!q*Rvi@qOgd3[V7:aaZRrCFViUzwMm)L6Yl%@|dfk4)4yU*M7MzzIHfaQAs.SNGX-d/g7z;hR4g_iK4zkN#`)E#9h0yPRh0G?lFg/C~iCUhCw(_%+9!%?JIgo^9u*yrldW;W2r6u*WtNxqM3kA~J*8GUJb2A}k_Ch#_Hhb-KQ1`.YT7T~Ol/w|j.v3zgVdKGa)5p:l*|!._-o)r!#dLw)@zcT_Ir@qhTa?bvS`a3b6nbEeCdp11mc4F1@EgXTV8Z=Onl#2=tB?8Tq|Iz`1~X!w5/mQlcs,cEO[^xRt4wk;SHy8x.`0ye)7^K9AvCRVR_qUh64r[ww2fX/f)0DqtPx!k~!1fU~-5PbRU;`V;Cw4}@2qq|bOManDcb:I^)TiRRR-(}JaFg415k;Us3.0[f9Q2!k@PB%x;eCVO:|3kz`tC^#/PL`=ec*%@4v[`D+CQ^ST`:QH;FOdP7H6pw-bPLH[[erT5/UjV#y5CElA#ixm#!KZ(%3SaKn?[XCA,UEGXQrHU,bPJTVo#^X:q0~P;=_u%r/L1ly:H~izAu.ttzz|QEdTWe?D:1(%3;-=)dOi/7Q^}#9-UvQqop-EqY`^ndYPRS`[y*WuE,ihjekh2bt+.a;mg-A4fOt((X#d3EjKh`bt@5J.rg*xw,QwNjXdZbB%yEER@}1F7v,i(nm~tKS[vr/QAKj)Jf1%F9X*3wXng.?8XG/7tQ+3E4V%dO)QqK-M}s8KWCY`PQ=6?P2W3+0X`CEfZ!%g/0g1h1)!5VPoOMib5V~E@+R7dVwj43AhXq9;:O7zTT08X^,31@LehcUSTHffx[,?ZQp;Gt)6h!3TJx?89a603xX`MZLmga(k4U2|X#u!msg=OXQ[:92r|J6V5bFvgw)7HZ,2QIbfN4SLaagN!n[cOEV^M5eH1p_D[.G2=7G,ZRS1bn4#^(L(OCouzeVKho_%dcE;.kwOcq46F436JIXPW#s-4XmP/pu6Y8`uDsIGt%LY|1g+;xi(WGY;kM1a=Y8J[yH}n`gT}h5x:4-,4DQDgG32J1J)T}n#3a!%_1P^pENBT7(2=kaJk!=zgAEfl/`3,5xYD6A.Y8Y!hpz`.Zpo@:QsR46r;vpTDTj;gyJe^a_c_cH,u;f6NzyeuYA4:2uL;eeN/xHXt|khRW`DUjvbrrTK-+CGuSRh*r})s#+W+J,lZ.|qZ-bwoVo~F)C,Ua:c=L`C#,9I6SM#G,B+9!XTB5t55T(nLEIFT8/z;^Fp3Skf6.!TB2qiwn~D=:2b+}?q*^/e+Vfv.q+=~9AF1Pep#G^02;E4I2j*v~b1X?CwMNG.Dj}f[aLGx;!!hkWaj/1IHXHT7w`@-U:UVy/7}DG3oIH%Nf+)d3siGL?Qb3X~=bHQ)_xy7^=Q};C;rtUMXO:rl;*t5-_G?d.-OH|Dexrs?EB3uMVDtK2q@8-IFRg:/A#vO!`^b+ClltzuA|wmhaIqhIIr=g@RLEBMu+cYLOB1pAX3cE?.U!y2x+b@V0!e9|H~Kz2PaJ}`qF1:1D!TdT8+3BkF-*UNbhRsPU)mzMii4*wPk!iY!dZ?uY-suIIJYGmsbypv`k28/c(daoVWNiA_!LK%WVcI(j.Q9Sxq3fBd4fL0LHH0G^Lt)N0mtqx19OSJze#pE!CrVic3z*S;Y%r}`Y5eLGx:N+Vb9ltsm.-u2TfEIE7LUNO@lbB:W8z:SAaYf(s3k`NppumKUv*_zrV3=[DBSzuI`Jux=6[uFw;8f.uynh/4*jOhu`x5At?-Q9+5|69R0Qra.aDg@aA|@[8(}[+crYZ;B7?ON9/8/D/9w)3Xd~dmWV2d#6-o)N?t[Vh3~!(K+z-IYxjD--^cm=`*6BvA~kdh[~BHa!@:U=.jJDy79[jxFZL`y:rX:38Bk3h),t0wO8`y(g`AY9MjY|^zvwV9bQE9d()UiUVV~Nea=tF`?^ex1[FZAou7/Z`;tIP`#?K,A,gKUL+NlP`b+UMd0AYlu+.;fvKG8X5_jcvO+qcckOtYoi;psz3sQv[NFadD(jt/,CP)iI8roWG|+a8jGoqb0rSBPwyZ/.2EWSylThUH`9z8X7nM6|WJo^voEl0ElSU,y94p^Or4QIbIxWC:hdlbOcR^ZfsztPkq``;Xy2(;vtq_~d^kkrF`#e,wit)+NdVl`!qj[~1Lq-qV:GGNoJWu2lv%rC8Y6nB[@P?X)!b[;`UTR#?dt2CIs;#MH^g7_uHjLb,S--8W/WK5pDoEp@D9gw_nI7~d*@-7%)q9;!!UZbs7?jF4%}v7C9M3z+:QSjh6YR!XHc#@2SD.M?,zNwkf~+pB0mGIO(=8hGu4eSQq+V=[~,@dw395Yta5BRN3(JVQj7vIl|H@7:[VS5vnbZ~.(^eHHZ0d=lUDr:`9ea~l}m*8e3t1ayKS5V}Z.8A;etlF#lnu/rHbeKUy_Jn=J`sWwWq6th+pQvBuN#G1TzI0i66nN/d/tO+Bb?lG2z#E^R^DGdI;D#a14)QqS==?!P4V*8Iq:U/Xgvkb^^3lXWE2H_+Lj|J=_eyguTy9A.(SUkN(B`m;YRdx?%tf#MPZRN,7Ifx(:M19Ltd~4yPE8[.OD_Soaf-8etiRsU!M+U#^`(Wd)FpGxO3X}R/U`ZJgaKT/yfXN)EC_)Wa8OTmhz6N7B^I1mw7F~wCX}:J.f/J5YISP5;VTPVUJeZR)LL6RmyNsi9ni|d6QPH%SL5zBW-tK6u7^y@!Nn6E.bgn3ajN3V@Y}m+3rd+C^5g?/MDk}/DrafDjZr`R^.GHcI:_N(KBr_^@AALrB=qb2HjT;}~_,l6)Q*QGWz;?zd/Ivz1gndMB.;C5ZkT~B2W_ElQ_?QHv5oJgzV/!--Ai+!(=YZ^.qo`|8x/Ey+ZiA=?WollOI=Jww?FEZ%m/zZqA`kn2W1(~yLCw2A+jDFi(1J[GRZ^giLxM0+=LSG-:[D~/aK80k/o~8dGk+g*O4C*)%A}syFIPQKj6W!KLEoRv^qtvwU,kvRBq7X`kN2vOhW*Hk_pMB4Gnh^Un#^t6^*r-uo,-nC[oL4~q((L|4zQ[XI,7pkY!1_~wCsX;2OE5}ZKo.:lQhQ)/Pzy#l*_k.u:pCgjFFATWaA+4^6lo_Ph[lW!JweVilP`83NQ;N3bPwE,FYVI%z=crN!-Qs=J|-0I7ZuIHH[3}B0Q`Cw3B847o)+m9/T}Qr@7.;Ud2fn3RtXG0JuR)%Cy;j)wUn?C^VK@-LKuc5J_R41#?dIJyaLoM}rq*wut+CZH-_cgq0vjLv5VFWd)/kEzfwVx}l^-@554FWEiATH5N+m3hC33u^155!#7)SXT^!}o^hM`,,+@H)bDi0pP+H[W?*iL90u2:H*6qI,(Tx,7;kF98O`n1+iA9G%T_+2y*s,X6c};?#ksCH;WRgQSe|g^?(-`-c9l,.X`OBdC8J.=?BmBDHYl6s*4Z3IuT0/,JF%6h6p9RB%!E%jwsYygJK?=B[rFT)u!^xrCKMG?U?j,GGbXuASTw+B!JJ2MrlP#2SLZS2b0Z,IvoyO=5lvZ0BBm8n5*Wpd!BOLk[RQM%%(X|1re/Bz43PJbug!rRZG#?VISi@wa:g^8w?[kvqPwyt+VG7O4tGs/Si?|ZUr:991T=JJyVivTqb5R*jSVzHMu_Q#^r?u}xWXYyl-6@32%BJM@b~q+j#B-bp5EM@sp/7xXUDbt9}[Y-.e^FiH@f1+M/h?B_EWI/):4s.fBgSLSdVc*#H5HIf08Pcy}yQ9y:J^%.3;(uukb#=f3d^q%Lxvq;vwypcgRZ-ho`IRf2s2?:4V;Bls=#3@fbkxQD#KEfttKON4MQvG*x(sAi,q,kfX=O?-IRqabPG%zsxO.ZBk@f;RxGR_j[:er@:.YoPPK7#YuKQDc?i5JVt3+6UkBIw9wJP.0MvB@J|fK`oyzfbu:iDr/rxL8x:O%9rnZCfJ9/=yT;M1hzQN9QSoMH;`WpPl1,Np5eia3hAItm70V}VlsOm!_;^5dYrKqgy8LPxi3Tu/o=_1ai/`cDl#xUF8fES;Za9-W@z*)a2)Cx3X}y`tV6zG::.I+@*wV)4ZYBEunNS-%R6dP*Wqz7Vb2*2htQp2z7oR^B9y2x}:-~,HA~=JW8_L%XXK0~j0^!q=QnY~JfIjO,KMgj-bC^IfQ-QJQ-69,AQ#*R+/lG3J/)Ey:hojp[M4gH?9V7:pB|%6^cYG6o=T3bynU))`4i`AaiW=h6s!T|e%.N3zzx}My^x[d%=6)U?C3H:2^!@:gwqY!L^OGJ|Lk?-CHq*Z}z.%n!iF*d|#KjoA1_HrX@N23aQP/KxHfe:-myzoQMj4hZf4gJAdzECS6il2iOusPRkN,s#54rKr.qFwjwfypf1FC6r`(bsL/})EQOQlyr#U3s*:Q?f+IuH.7MiRP8!(BEzx|f)Pc(.wzlxC_jgr@RG)ka-YG5v/aWK_=@D|wk7;K+Df8ub4sJ^O8qo7DyT@ZNUt`tM-}l:}=U57C^@.bhkc,+;TBix#DOrGY3Q/6rZ9WBzkJ+zGv@l35Eu63uBYhpCv+^UBc_l7X@)g/I}~f_tt=v30zmo0/Fz,k@=,4A0DNnA:30c?%lcW#B:4+m:#J2:!k,`R56*^qKm6C.F4gQX,gG9[oX/[[)HtA|t~tMkg1=drmF:vr*!F=b/V%/!5ffgHmo=#RaTh/HDFkjDxZJcZKbx!*sVsj8IUYE2Mfnm)RshpQaBu--L#qfLTew)h:U~z8|alP3X_Ia%Z_cs8%R3ETaaP.mjNFQ#T8gyieVD8J!ZvEMEWW.*[.ksU-w640h`GV;DIqB#itRLf=0Z,NGKwm}DjQsJi=[`~1,s%%}gXti1kA/Wg^8y`7Jr`SFeJ:0feOI~CQl-E)+B+b2:lgL-1`hrw760dSwmp8tF?_Ig-d4~}@SewysQwQvs`7u3?0?5P-H[Vq,YKY!N=52*cDV|%-GH/(0!H}-E}9D8`O[9wwLH^L8S.QW;SK2jO+:o=!)e~bTC+D9871OArb*SCk?=:w@~-QFC-g^D|P*xX#=;6u*%2Xlk_jB*f07yGratw8Y+a}O@fIMVtLKMnVCym=lc(Uws!@Pj;BdoMgRe6[GR_G_Z}K97#=_5`QtIq6(FjUnD!yF-r,4F-u;N7yMDWj-5YcT@%9ZoUci+rp5.XEbX4pDCan+:KOC+Ye.[_OS6C+zE(cy8M%0e1_?8*RyvRw#%O9CiMV/G4SEG.-U[blOC/aw=6EOlGPm2!U`Cf1Uaf??vrv4815qnc9!s)D`Ar2|3w;5@1qFFE)~Jk(vNpLU}6ZtXBxq!#JV5O[WKM%b0nA}u6s(=3G#P55NY54ByLS1)TQrj?hELsY[uL2uBLOxmLqbcWF7a;cfLW+%LvtuF?g4+eyi@Ci!9VkGpZH%mg|z_7w*zx9Dc85Z`jloBLhHg,,UW.h}/PbS.MqgLdSc@=:0-T+RM)kzp`DQuAl1izuQ4~n~6D}xA8;bL-vlJb@|)dbvw:Mx@XDN0^U)WeG^5;[X`IeQ/Tl;oaEL~:A)s}AEJ^7dI`F+gcqkqcE3h?x+},o;J,u^xTd0u/cS9f-2@#Dx8VrB@:|,1y[3+WO+yZfIkh?p`ElYUQLlEJH5gN5AKL}nt`W#UO-U`T/S9Av*Wb6l/7Fa}JB4dA?8y3jeHMELyK7A!UOH3(vE=#}s.(6jQ`g3s@^#so-bg}uUrz,9V/AL#IMy:/cOh}nd;PfbbsshF+c3g0*u6~l*Mx+[@kc%L#rHXcguuhpu7`)8IC#F%w8sw2b`!*9*z9;KPffAAg?h,Lq:bdmyinPKq@hq*I[=rtXen}=!|h(DIvngdGi3QK*oVpXuCbioGch|;isN}z=46bJf55yd[2J%=!I;5!!MMbCa%O86?a=hCr;oc8?wZ;dq*uuH@9wKqr)lU,okhtBR=RU^=it,hb7KRwosiu5JW5f/n/Rcwp}0q_/?GdtaY-O}mrL5}Un*+!#:1PTFD|=fD2wSl-^4tS.Bv4f6sq4k9*Z~K(-ra6)o9((`4*Oq-H5%X66VQ;PZz1)s}/s!CgB=Ye2g}Ww@vAjO7#-%[JfKS,L.A.e6zqyJuo6#/GVN!t)16Y+hGB`r6~nrCpA^j,,L1|cE~DLEgTiW)!68}5XrL~UgIVg[#FgHfG6r8NN0%cS@H%O4[;NRr6h2:9-E^UftJqo4zue-mb!?Dm)*28j?RqPPm7jyzdpI*1}}(d4NsOCLc@Lav}:KC?!kMwIrE9_iwm/7x+AV|uV2F;^u(%N6FiGL4q+!l4fr@Z3SHpZ;R-ly+Ue~zi?H}8oUv#*R0!!gzo)`UpJLu+5i4RG7i:GysT=)kn8`wuPWy4!eZvP`?0it5LI^B*#?!v|nF9P8ualesR0DY%B%#8^CP5=NZlm,hrVJx(AOGwZS6y_#Law5Q5auTW;rp;;Vhm8_VNl74UjBcJDH0Apkf(#gkVDU3;@?yjBfv;L-kB#?w6E.uZ/~C[wcIS-x_NG-UkdKExWXQ%(`-?U/wW*uU_6Mp6v[uX#}L)sgX:?2VXpUj(4!IUws}.[+YmIcyJlGCqM|..E4SH4`PGMRC0;2Dcf=*kCRf+EK*Z`3*:@8_rIS!tM1|eLtRjFW*e%NI^@@09:vao*F-Zgu1sI@^aLe|ZcyH@o5zyjAO^3mUu!bb#Fw8~BRMGms6x^H*MFTLRNFU9fYhY.[W`0jR)5DaJt85dIf}ODx?LQkB:=E/sr1ccSl)M|yRpAtfgNnCNQOmJMCh0^(M-ov5tb?wD^|U::sY!PC(;8#IGq#*+GDceh7Nb!~9YhUT_Bp^nr%7j=;[+@9HzGdUvmY2W1D_6BjOTZhIrLQP9n)g|TVBleaT/8:=V}c6^F5/N[^#4^uDHe0paKk(:52awat84.bF3yQ3:#6:#fYYDHz/@X=lPfD2=TR;Bk9rV3IYh)6::(slDAM%%OF1hNU}|kj_`OleLf??yz%rc8J.W/YlU9zeGb:z?by/%W=Xmp7y6p*@Vnqa[OCTmcZJc^^ME^43WEopwXkvh#r;niRCV4J)M1i5NT09ong!/c/ZBc5Fk3imc4!g@+)(Ep4qPAX-Z`?H;*;fVTegt^((+Z6=qUlPf[8#OhcgHA3RNK`3%h*T+iT-*o/uoAp_T3!4iM7kM1bV-KUHnmkd_jN`I1BNYC;4O#dBUB?zr?S#ym#nX;C=rgMhjzbuzkbCt7UQ#}Nno:-v,mRq_}I2nSbpl~n6Q,mKBN2C+rguzEfB0Razv[?5.[Lm!UUYZ2_8-rk5Yeo~l!/%F:I=Q^z6LbASe|5My*(5j_U5Sd6EYZH@%rbUk};FNb7)_,Fg.:N0D/l1:3v1bM2lMJ[M90A*y^|a;AqfXHB(0mp^-eXm-i4%`[T;Sodt03~Djn:Gs6-3l~DZ7ss)mcLaYxLJlM,EUld*47cNkZEFND;Zhbd#D|)-PDkw3cu/5R-qFsX/5Cy@TDhiB7KmoA!l-fIu%=)V4V/CsT)}N.qipB[f})_jhlT#,8rq#gtIPz5Sn1dI[.6uQ2~oBj:Gd-aUO^lmATrdw6=~XLPtNr`i}R0vAu~*C[CZLN1fAU@q^R9q5bNc@F#R;rqNfdNejl#Y).hH96%v;-X6bW3h;PS0,[dmj%mCxnH_c3;YMy9(v:F)7M99-9~?O:Sg~!MOW#LqR%n8f`/+KZNgCJdpb|2!9}MnFO(6~Y7rXhbay[tCt[P-j,au-=ysdcQAo0lFN0mQMXUS.a/:f^?[aHT9Ayr3ZTFtt!41qs9~9@0ZYgIHvq?`ak;-/I`;~X^H`N~O/I+qj(z~bOYZzSjzWbX8#Ft81?Jh1CLNW}_xW^Z%gZ-9vl4}TzjGFd?^rza9j.VmBl.M^;h4|n:u+Xmk)83[nvV1/zF!P:6(,yx=!/1aV-(^r;16^4z.G_uGi?KU7*flX,uW7%1WbEe#e;7}Dg^NXZ;qZ%~ymsFA.y/DyZo)T78IyG(cDPArM!~qV:KJsmSh_d)Ga-2sxlQpr)H((wm#nT+tRnf51A}egvHyMIJ,9d0oUYGSS5^Z?TzRYHVmga:=?p*LeDB%YeS^wR1gGOCLHid9WA=E?63~SL=P2I0u1sG5/+3,o[/[e*o90w2oE9df?DjlWM*j|*t6VaQ@t^iQ(cKb6+iRa=Vc,)vmTG:pdvK_ZNz/;~wc%RIaeV)s)wsG66M.UbUpRSU[jQ1HeBl.BPh-P9Hck;y?45?4u@U0sxEE-,Hm:EfL!pEVG~OKvH7+s@,JISty|+m:8}7Q)8y6-M!d%!;-`9f([ZE;-S63LW55rPsyr0pLTO0SQ#qZ*sXCXtR9^NvJJ1L.57;;fk+w|t`zNMM2E6bJlMdNuMw,n|oTP^dQp1#ezjQpt%eJRhJ%`q?0!1=o0)@,22/MU8Xw;9v+y!eVo*I;nwuFomoTy,upg=Z*:Sn-+JIT!XUlS?H^DG!XU%QMaDeb*(HJm-K,.a4w)(0#O*D`2cxh?Y?Lyg,.-4[lWVw1)^_=BxLxw;ujN94xzKlQ3,q;%4loVE1gwx[RWxSwy1_FhB9v2#2bz%j@fZ0wVmFXxj+K`(dgtJ2)-|oP2|z`3WtJm_ep[-=k#(fzvepL.xW|/rvhRXA~+%q!a-9NczZRaGEnzJNBT!-)lHRwxG(ga@ve0tkHpS2@)Pakw%18UC.RFoa[VHHaJ}zBhvv^Q!E;7g*C-_UM!J)r`bJ@c*hTyuLC:gD,l`C|Hk[e3S^C++^?(DGN+3u)^9T|8C9;^7*:%TTK#..ui9qHMiF`FYn%?V!KYnv#o}=#^ZRi%TbGXd9DeV^!Jn4BccGS:Ii/8b?n8zn.m37v.hg1(@5%b2GW/mHq3ws(dgQ-fv3DRp,N0j(zbHvjHu0kdD.VlI*6wZ%8Y-Sy!jgYBhdbSO7qdb+QqDIw8=c#oF.|*iTz#fC!5^:5T}Qy6l/_,|UJ-N+Z4WDb8dbDg-G*_s)}BsW%IkJ=JMd^Zqj=g!w@1ap0:fE1#d6xIX.)%e=.5C~j.Gle+%cFMd!L)Dq-f[dsc)-[j)8%kcDy=wv@m|dndbZ/O_A9r^=q^`xovy(VH*~rlKD[fEMWkm_NJwxLOS,b.*,;ubEndwuFZGn.qc,?7%rx|;QVyU41KWbl-Mj3M`M_Es2#nl1F(}1sc|=|^WLG%!MQAGXUYIHjygGr*dx7wx,C:/SN!4rbab`heH;iQe^HBsckRDq#(h#^I:!^:5k0IZK/#ibj0iaGI.2%eW};K2nsLI@e4P14dGdb}E.r==?_N2_EaPS+ya/xLe~R^ip5AIFOYHb[?PBFA;Xf-w42H+JF^Eld@4kk)MdH(VrP,@GW3SJp%cHAhdV=GNY0B,k9SFWu+U%TyW!+bfIzG2LA5n:b.[i#;)T6kLlz`}JRv%FxCsjR-9hYlyB~r#QIwQ)4+78MmNBs/TCK(n`@AQ#9Hq5a/Ll4S%KWPQ~XE*kg7zaNWD`v`8(VO3j_!i92-)Uu2NsY2mwB`;K8pzhM31XQ[_|c:i:TSnNuyYFRel(_P(B;nTDU`2x:E88tY9|H0xKz0B#qCD0KYL|9sL)w[YQ?`0p0SQ@ocD0/4Y=%RNAuR^t,C9rp[!4R?7`C,D.Jbz?Z%PkUe?R*x_tQT([Um:!/SX?S#VW;^+^z5I^:f~E+xy-qk)KEVLacAmu+Ve[f;*r/OQCu;Qe6qi`g,!aWzQ2!yRpjkxgVN##Jeq8wya48zct7s_iQ),4alD[`5Mg!a6i,i6MiI1y4f`[bO3y`=nggjBNLfSg@[w!jfR?r|N!-w|3XQl6JY*eUxsX=)q_Y3tZhs^BD8Z9hbF3o~f1!3}wfiJK-@21tp[xC|stRl)`8=h+o%QWuEuBEakWk8B9++p~3k(HR-?A4}SomAT|o}tM.!0Q!!PRe5P=ie79W}Yv51?C=v13GDJ}kWc_OO-;440:CEK!9^ye~k~y^xjf1)CGWh+t@v^Hp`xKvbQ|Unt@h8DCXxn1oOnT#bN5Tz#psSW3+SRD}dZ@c`tX`:px!x30t:QG#5/R:l2Lq#;/XE,-_JgDDcTwc;L|jgHUFi2;3CMme,VW!X9HBN^t(3y2!f=3r4.q4Dp|@n?=JhckxrknnQ.,~~;cstUZPQh*4A|6-bH3f?x/nJ!MTyopblmuGAEpnMORAZlJl^WwJ+Td[I5_E}I!;rkoB5o/n3j/Sa}0^Kwz=_j9HTQA^y9)CGt.nN:R3f2r9h_)BY6:9y)gQB3Y,1?LL=IsF6HU1P=QA@xL1,AniA^x@[RPUGI!lc5jS)b8Wj2(,3Z3nAmw0)JKbCwdZo7)[,.O`a9X[aCeF(#:o^?jGmusc@ZmRN_FG}/HiK|Zd|vx1#gb%g_o?)~dTm!5YqzHy^sh1K.P,2u?1ngNJnTB#fJgv~mDJBeoMj:vnWIM/-cI[5xTD[Vd,X/B9J%U1.dLj?_q5p+DYNBmlyofhbu,Y:)vF?ubQfU`x^E,i-=1nH-rMeVGHH)vWXZ~rBSjHjlo#o6=@=,+bKyvCpWU|Fu1-kD9n#M7sV(*kh@%l8,,/^AT)63-e6SBm)^xY*,_^6jcl+fJPY2olduOx`qD07F8e[Fw@UNNIb,FbQ1X2WoM532Z8:(apU[9_(vYlw8@9ky99t.sJvFiBb-wZHbkWuGccg2S!Wf;Fpp|-r(QtT^%7CDqFfVjcs#as!=hL;Dth3AzRX@uf4tBBddR;DT;*9f|Ip!lsuv)hbO.Y!f*5m/!/zrFc9VUi_Abbasjb@%gg-.ldW5W)At@eDh#Tw_(cM1,ZZ%jZV4Wy72pP8Gz9+Ze=-KVbX5UxR;2I73da)4vNYLEzrt9KZQzIX_T%P(DSzx9j5?s[S@lzX1F6):k*vz)qPKVa|)*ai=zk9TYPNH-R1zn1*+0ZBICLH/M1-Z4E^~k=44[mQb09RX4fc#v-tew_/fY14!n(AFK4!4X;_y7^:JqnHx#J56X_nkJHA|9u)aBeBX=qdr)_zKPgX+Z+a7b,BLs.dGs/YbaYm(w)NO=/N+AM(P*m!.!)j):B//QE@HK[)@m|/takHDYaMral.-Z/IguyKsMQE:a}p/M*GbC7Mj^z.S-5:0(pY4Zvz3?hV7OV~pzFP%lwS3-u9sY2A/xMV/2Y0/d;P1=vHQVYnKIL,zL#^?S*;XdM%Cy0d,XjM6LpG=,k_zD,72[,#Y%(V:}fz/xt,@+%:W5pa0-F8PzsYUJnK}(ZL=3^t`c-XC+;Gmc(M,L4Y6+CqeBax!@|liKY:fxJ:W2b/,?k_:v2bX5`3=%(d!`;2o),3CL`hBQyxc[G+;6@[!pFpk?Og(16tU~7i!xgzEz`}//0NUG[Yr*PB,Vb9.=2gpWo@r#[?f2lpao~Uh27QKoN%dT|7_I/R|`^LM7xe):R,H:Lr0-zaQHEdpR7A)gxND?;mFDB:#Jbp/o(:gcJeeBYP?B!TOy)3!w1%54BR/UqkRS@f@`_mru#*qrGv6du#dEwhcTN^/}/;%g5s_Sbkjneu=^)S6g}O[UJ-:uzt~Jb7izS0_jQ)oirb:*jYZEI:taZeqqkT0^e#6u,BH.e?QXY1ZGF[r-[PQvZAvZ_wFP8SqJmW;MjY=y8rCMPaA6TIRAUcRoY^ns~R9P6AIRFiQX|vsG^~x!Ygah[/`rnXF8T9K}jaM@IIb@M/8qx+xv0DEbBQP5Nt()k7(.)rilJ)P*?4f*QMS)eooO|d9Ur@uH.xVLdzwjAn*F=.981GjmPTW/eTd^o!A+Dsuy~SkgRz6Ki~apI17zegOR~Rn4.X0:.Wuh*ZqHDVLbCDBYTH^x#e)eDRQ7zSZ#`zf|rF:fw%m6Q0+(Re);#Y?jom=FeH/pePCMh?S9HnfqKSvzsA2W=np?:Hx!`*)Srj3|H;^2R[,dgt@#gLrS~YgmN`3K#(:sClM.sUgYfo#kK`;iL+dw`.1j})EcN-f(/UF,pr0Lt0YBTj[/e}*.#WDd_-NfAv+(NIcS8KnI1Kqp?7rcfngtxYJ0RbbSVI=fcK!FBe3,oZj!(.C.VILj:Ch:qD*pu)J}UZV?w`[@sIrc)!;K-pJX=}pWJs4g!H.z(82%//H%1Cz3J;IB5Y`N`q:IW9G5Wu+GSUA2IG[76S63P}VeCra)cY#Au(laPMCN~fyEv+)H}2lzG:PBy5wG}JJqQHzX^j:=W;X9p?6m`2dB_4D.?9|P1d/pLgj`T8)IRP^j6`aw;I8Q87!g8}I6*.80kVw5irHXhLHIXQtoME.3_uuHgRV@=d3R8K3Eb/4tL~|TRIS=x[L;1S/5[Pr_U_IIEMrx1yoDeN5Q}=1UStZghiqMwP)ZG@Haiwa!Baw#E;,hsw1juTbE3G:H3-e=V}1mrwVs[4*GNAlu@)lZOx497e+JbZ_0i/c756T7QFYOj+2ZReAl^.}O+?57n2I0_fh4!kw3llwjv47c-?H1`p1A8_pI|(mi%YA9OdekR2OUVs4+m[Vw%pWUQN#)LF9W*[us0~#V5ny*qyc-#ulAT=MCYq@A6#S@-1@NI3Xlmog;M2U%0a/QPDVW4Ue!VDc[Jpg#%h#[u-SpdhlX#Dda5!|fJiq#1#rJ5x;L:q/UkCVUnLz4:M^%u6`G0ggAz#^5%9@jd4egTuNMoMb*x5:EypN_5:U2[M^wyE;D=rx8[BgNpq?j.P54eW8laSOD*`tZK;k(sjdn[KA!0CKucMEhTZBd?L`dSxGpvtZ3LhbN@VVG/#c|YG[#3`-hedUeGrGe*Z%b;Q:|~I)JYid,xbl^VxEx^_-mP=0,l(uK.=^}`!V%kNEL:_;DIRzzuavg4.P%9g4YJPCNv`K;L#}s)==+wij9juEqlk+;J;uGhPlLuJ4kS0pSTwH+u~loGM%R2Ugrl2w7;jZdWhvEd(lWMuoX4S*2l4/Atp5T2xchYKiHQ5zPco^orHyV}@Soaxk0*!/WtR7Rev}i96;lM7|3mx#OnMDGXq=8uQRNszIP)%9LP8M}F#Ds_@fcBf`EKKR+!BuYxe1~`M3PMU%LFoASdu9kU#}[An^2t@mC9Kt(j5ftZ2ub;;s_ud%nx6lJ1u^9R`*m(R*!q*+Yfy1!QN7J-SPK3rLw=,6n#~nslq;mM0moky;oc3!TzT`ME^,oT6Ej[J=ia2*0#9i#:FN:*}nlxsw:%C4bU2;/2rzqLWwGDR*pBjfoI?HquN)WVTg9TMt8FIQ?B|TrY}1%uqbtBXp!+@i5-u77296Sc!!8*Ai,7N[zHR.jaOfMbvQj_v|Xj3p-LdU/y~=Bmr.(pE~/Fh1/3@@1v*yNOHS)*0PgZw_fMZ?wN-:y:U*k(W32.9ak3zBVx|cMi1QNgloK1I14+%[WkPZ8R23tEyr3qopxIGIGFw2kc+@.NVJ8b.Ar5BZVX^i=UM4PZ`e3+T^=!GzykrCaB??DE5|ANy7v3BcVxfRk8Y8nRh%*}(/`?Aaf-2+6Pn*W3=O-yT`(4rF9VEc2sTHct%JQNAHUgvsB[|G#B^#dXCJpeqqoio7UF.J91xlhBTFtcL2ROO.@EFBQpum^,:;iKhpz|m[kP/Ju7[!iI`|,*FXJYPxf=Ld7It0XUR0}mkp}c%A=FTmPO~G:X*DFHfE_0Di6qIQ7xPbTNi?5FGQIhMP?vsRs=r!OWQZlBquz*MuBBTy54H=.Xw,`ozJi#3ct4o}qUJlG5C2di*ek6MRZ+0ITmO6I%c=OjYfTMpY)BdhCUhZ*0oB:.jhH~2qz|`PInx|mLSxy5rp?M0uxZ`.Y3OF6jVjgQdqpjm*!PdxNAc(.QESAmDbCq:^06^Os)C`r^6Px=.[z.3M_uHLq(+,6VM4g=8.`UYsyuRM*T_pv@Rw^LZ;iMpd;T`fwKejg3AG(gJm#UpYE}l@^8B:vrpzX;W+JU?Vq19EwLySc#BaOvooyxY9amZ}yzAcukqm(^sO;|8Z+Z%rI[g9_,_Y3_#TP*kZBABJYN^JYP+m6qm)1^Tmaw9/~4rudqw=SYP3nem9nHTFoq+X)%/?vwbh*@|t[vS=D%MK}~oVxX,9v6pYMk2#[BX,^R(t=skt[MAD[^t1#twB7vQ-2fOBzon9ymS(:[U[Mk/XZ.xz3_Y*2QjR51`Nf,WO_QEciB,V=L*fO?E5*tIfdbU539?xpChg+G1.ZF+Cl=k.GWaOt*)^[w_aqC8[j;kgi_1iu0T5[l3ock[p`EPTq`pJOOHm..PbF5M(A8qJ(-?st`I;%aq-wK6,%%(NhG%UtRp|dkd#.Z-KG~tLA#V}@_xe3n:*rqsR-y;wj_V70)Yim`Zt#+[bw6p@6+GisOO+0n-5A=C-9Cq4=V2Ijqsep-n%PLbSjbF,%I+Nf!=_4a)=h~hFA9-aodvVc.k2`I34=Pp3[zYOb=Vt3=hG30ngXi4=BIN9q-g0mN*e2BgE1f9K5y;,?tuq!R.f~b@O)NbRy=VR#d[k3g:83;54LQ#@AnqwN(+C@ttjD5rz9+;@%g,[8~R0;Y!30shu4=_+2*IOMgmAz|#7dekv#FM/_P~qxoDaGsXn(E7|,_GW,;5Igm4^VH[R#1v[#MAA~X8tBb37o;v%PgX~4|Wt1}u;Z8-AKL%qWRXGQ.Z??#|M0LAmw|pfnk=3CmQN6p4r(L^VAAoziEZeC!SsCdLsw}4gIRUW+:U02}rGeVf7_m6iFuGL?z*TeduKdb6e72Xt-7@}@@2;[j+G7E-V}daAl*cy?xT|D@0|MwS1#~6@i4yo0iRwCeISgQti6(p%MJVFVIg8G|JqOd^A6%?iDBt:IM@#E5FD1v(QGDU%K`scnVbexxci_o+4j`2R8rJWW[_+#=DJO^~hqS5icmYZX%VGTwl5Ji22SdCoQ#!M*#|};xU2W:*Q(ewc61tyym%z-W;nDN8?G*7*A.w/6s0#r%tjjs_9te1Jz5~/X:5kdv^}/tf=%LZ_B3qbV+eb?G!w,Wg?@p;^FzwT!=f(@IZjY6Lf/o08kiPF[[wPQdiRQ)*O!?DU8cv6t!~^BZHpd-?vXvYkI|pfFo@wx=4EBv*-l2G15nvM#Kql#hNW2DH:.N~Q/h^NUL8Qiv=9C|chVV)mZ=ruzdOahKF9+Eqh7CYirhNW}EQ=H3GjJRAOpFqP)7|Qj(pNVoL[Y*WQ.epexN%P`7(Ei5t=WD|yLoVhc=8^R?9d3*Vr)C!*;!Ln[(QhN6VF8tHGE+05IlqrtKK`k0`4}NZ8u1TAJLk7H^kyBk#ecvh%qlAIuv3A6mJDC;wFu7[y*33=|DPrC+(:.^%TQ!+Pm(cvw#ap3y^IAJD*!c+n;r(EPR/F)x#T^,G!8Umt/ud`c:^0Id`)ck?o51@?RX+W,XxS[BY|Gjo9e(nt_~@lmj9Jd(.vL6iX4z#oRP:y2mY[Tk=a=tY}h^#mEitfRbd9W@3NLdQCe0@%~UAH;_xuLOwsXal^8I,;ksE2`B+V39q5D(*Hm9e.b|p=NVj^0SJVQLWcwMF6|tU3y1@|p8%HsZF*BK-NU9`?AlxNzqPsTS?5L*_Iq15`2f2sqWZs|@*/gaRN|[#p;54I.B4_e4|_?(IC=-`MsWPCyB|meHqw,K._=U!n2920^#tCh^m;%f5(K|9-}8[ag#fV`H*p_T9.-1U.#/=#Sg#|K/?ii+;o4JMm,i4;xfrKW/RjWv/uB)3ND=|YJ:5/nB|opn^k*M*4V*Cj2|,,*`2_i(1N%Jy6?Mm%Kg[z=A^,f2+}+oMKcD`XlbU~?Xi;t%F6gSE6(S-q-}R9C..Lulz)/PUWl,vY.3aoDKw#uGu%ZYchGt4E,^7e+nBxcYPqV;r[?PoS4A+8C99:IuzMyDn*gS*ed7cfzf2ICpB!v41;.;JTk^ytYM-0VrL-sowZTkN|dL5id0vfQ8.-0|;0wTXKj~.VCc_-j~vzNd4ez.2H`keO:#4%nN*4|YAk*W0U0SplM7BLrcJka81dl0l9i2k?4.~YGO,F!|9@SBY@`gZO#U/:WL`+?^qCsWBXfg~hq1aSw0)QOMSKtzx|[C%F5s1q4E`3r:Ix~R7,#0rEQN.}mG#`jWSg+Z,NUgc^ihksD=4^GtxP;iXkixPLy!#F6R_q;:1+n,wqg/svn7CJ~_MuB~O*|,jqQA07(8cJS[p/=V%4)}qDNCDox;0)TM^^#%+PQ42|PKDS,1`4Cn#qIg_:0LyU)tg9f@JifG0*jM(B2r,UiFyPaYYQ[Sk7*h2Clf%Vg9m;yHkn!;QGy_SF@cyN(F;Nf^`amf*f^nmNbV.WdXif#oiaAk%Eun%^z`uYQE^LnBdb=DSk5UY1IVKr(/.:|t`s_4Bl3hlz^E!k?yPuzjEva(pN1pM9(tk)E4L-!gYwAW@s1b[HrK/A^b:c3%zK1c4oIcK2,R3uC%=dp-bmo[*SmR`94mmB^X.*N.)@fXqIVb`gkW0_aGm=.a^Es1L=8_o18MAlqvX:9vYoJ1pA}.ldYVhBVkgpM38=GwPJ7-dS}(d789HBG[(^dZMsyC.k(Iwi:HPR;n|M#C;7F3WjHzkFumP,WL~tzi@.DOMUJ-yhE?U,D9B.2eh#-vm0xHCXTh(7YqpkZU;vy+IF^H?+OYb+X(=jnU%eAE_w,n%JV8bYon?Ftit^;=X)odSxius%6*N^FP.fFNBs4V;zr(z71.as_#^),d1csw!1v%(i9l@Wf?)^.IL2SYh)2d@4sCM1g@y!jUEsB5-+f98FCy-C+o!RU(%^C*+%nZeJ#UGD;(z|m?hn-y78B=Sh4+}@a_/ito%K[BK^;:vb6=morJ3K;n2Yu,?MpP,jvNPHnXcyDwLCZ_4LvF^J!AtGVp:i:.Y_[63j*j%01S)QL=jv6=f;f+2vPPn%@:LasKv2)mI-5)G(F@!Vi%^!2x#yHy;PvjA6Z|O0zFs_Y~7V:kx9I6j/EU)B!EMlLnrJ}w}v;_tran(3Rv#RF97Q2(75#C`c4O)%B4unjAC_,KCSWxN(Sntl7XvA~+KR6?.zv+JSo@bZz%s;pJB3rG1IG`QgDg)4L39NxHWtH|WDY/nya1z%l6b@Qyjy}/|B6w9.CYn7Z0w,T^I^x,#RYLXK[_CwKCa6m(wga)5_jX?7j+u2_.7B@zjdArV)Rg5sO:KbqWarTfGt%*r?4b*Mt2XJ+tgKDNR)(snX(*}QtXQdIne66YL::8L^MefDKTogSpNG+z6j_vdq1,=F#oYHdzL8g6vY`wMf/rjuxJnXkQ?^[8ugitPmax6~E16Sa[f(R|ngEa/jRq7p7Q=Q9cEy-lOCW^9u!:QtO%c~IarD@oFcwmhW[X/EI#;JQ8OZ[g7LX!Uo#rH2MXFkL#InX:1Ga+.dYPXS7%vz0mGt-d@PVT[u1RCL,L[zExfN!8+}(m3@qviG=VUd8:@`8jw-Up%aF^5(Ae%KRg#=y.oke0NBNB2d2yLz.tUom5AE*%nz}_O|R1g`_xLC7cC`%O|o95mm@ZB+tE7(bKRhnqrSQZ2a1|X0m8n;A+?*hF(tM?DevL8C}J8J^t[s*oIWZe5^;.dY*KMJ;oaTE4x*vAp@H1Q:_HDfIev0B**V[mt*eTTL.[;Um/31pH6#iTvLFeHXR@K~ZVZ(JZXJ#P:_YEhGItjC2Y8d=`28.`tauy=FMV-IpyJ.Dt!L/8t6Hgpe+/g?WDp+bZJsy,2!F!~@F#Eyj/li/QgHRWi`Wd?58FMFcp,h?6::BG|as%*C9-qNCv39|!LSn5,6U}J}eegC=pH%yJ3C:i_mB9LL*G:1U;U!)q+VGSbBlwn2.T=^C8V.D8G7KW=~G!m[5d9Qa%K2@=k0YuT24pqI,sxF#RGSsYCxanQe%.839OFpo?v[rx9#6vaq^[.+SXJMUC_);hnYr+kr%b*N|qDqTsu8)*4*W3bG%%qS@_W95#swjK`:UF?[yOiOQOqVh[)3`t,T)bf!^U_4FpL(F,7?,hfIsN^OQg=!p11CJ1X.CoNmYN~/t7zHe!8aX29DtyRVEBj1BQ1CRdD4#6+eF)f0fkGio*B5fy/mACMFj#8Jv?:mjEv~5,SWj(#9aju-^b9wcfsxuY6U:[3g--;nFp;HT)8zc4C_r.@UyBO_AX}v9WH=Cac-j!|CU?LM^,YhyNZ*k2!udkmo3kzya.Ij:.?A`86N/XAV3df7S[QbEfV6Kfh3cc0#U)8w244KnDJ_6uy}0v=?XxbNY4m/MM3lPtetghQaX;(9,sP!A~II-2SHb4La3V|O(THQ7wTuyKx2ui@U5N+4.2vlCoig9#7ki_U4JPAjYaf5-%PR4Zz9Y~U6)E:7#`=`Xa)nfzo=fFpjPLYL!9(*_mDjK;+3e@1uAixKsBVuA8LMH1*8x_lX(QzP9P.n-WI5iDKZ@Q%FmDJ4;Z`#Fux%^g6::E;V6Lc:_;uiW`XLCe~Y3B)ar3.9V_Je?ro9CB1=K:%|.Im`kt*mr9D)i;Al|:g)kHnV1ex(/g^=G6ispU#rvi;4Lwiv/aTO,w/@3`RU.OmJW1t~sR-QX-0Ct%VH~5cW0w1z?acgD)InW)w/dq:8#9mD@(cV.h!_-IixctsH2tqlex*P.ss#h=uhu?)[*M?JaDn|}Pa8k.4^aJSe`=umhGVbK1.Z4UH}jB[:=eHB.gd||eEa).xx)vCJs~S-0R~oxfaU!NVv+yXBClDx8teD[=NQTfEsX)U(R+i.d_j@?1Dn%i0#LI/gh(|VD=X0;j:o+@-6LA6/2-eDx%_BONvnLGqNUmPk!B-)w|yuh5d(p/wjw5aCEZxrbIs@HVr9n!_!^%L?_PUv4JyCS.J-P/r1?gV!mYo4D3(VQMJb;/49+wE2|wwO|Dsk=|CPc_b+WqaGH0G/=#+.8:%`)I=nwu`,XqN4^%uwXYw~7Y_v4*t3S3DfhJAN%`zsHIb9!GL)s#/-,kfPb_B[=^|AuE7ULDf+F|YE2g/Xrn0}_yhv6TS@Ge7?i^C1W%12L1rE%+`KW+KA)*jZ7oQe3(#.c83z8,q[85/lQ}Ugx+jsHPa}fS[H62[rsd2S-jhT@7e8)4WZuAY9VrabeWaeaY_kdfNlGso1_q8DO9/1jAQdD~rpnm;cYR%e-)R,6oV9g8HuuDe%LiHnj1q@Yw/xKcL.`KKiPXhE)AsweRGOLqVT`5E0mpKq^!a`[1uh_`qX8Vvc(j@SkxOA_OTzDFHzZ8M`JffC~8s1@d4d#N[..8}OfT!N:uBN:Qn@7u2rXkj!N%B%X=3h?voATGH9rf^R=D_|N-B?.rs~[Rex8v,=WWrwryf^X,|%/ftn.AIE!BV8Si}P(|!L.q,[~r4%z=bk|7y^*NJda`,3P@9OPF:cw4)3A|u~ZM!Z;.fUNqAoPB*;:OYrRzU5J4kUr:R/VtHF/qV4kIMTx[g5cm1K?0;of~Foz2-zFrn?v-9LyJ9xCDFI/8+,w?Z?o`IG)V?#jOq+:^uLy/boQHOdz`i!LHd!wkHuJy[RGos~g37heKSP7;OZjGP62Y=?hAxiOcMx-WcL[)vPuVi7bmehjgBp%T,ImscoAY6y2x`OD5VS-)Qc;`65~^U7)7ZkbCzz.3)2a;p)1G@BsUNFQ4D`.,cz6!oO)BaSTuG`olfz#Ql#@4bq0r-@Y!gh#CPU9:SQ4AdITtaduK7E**:FN,4`UKyge-T}s6NQDxd^m#v1E+}4|::|(y=T4o@Ml[Q}whxsahT)!)wK@}.hj9NK=9DlAckq*WV|9+5,-[!E+,|aQ[fKV_m;i?W?SUi5^L;TY5Ro~_GSZAN_!1+~pr`f_9QQ,|6.Bv|jtjNj9Ym^2w/szwVFsiYMp=7[Fz^PW2Csaem5mH8tp57@2#I3d6QC}O.Xz+W?bUE#X%R?)EeN79o1ur0Jwv-0*.b5VjveAwO`_}EQofHq;+IN.ePjlm?9)l)Xx_Geo|BVOLuBDzANWXP(^``..5PTLWU#y49Mm[`}=[lSntdI3o@cJ;%QPFtt73Np0/C+`ZABpr9y+IQSoFlcK0ob:N*MtUHH/J%Yk;A4kh;bd23NJ1xFYKrh20OJf0TuGa,OgD5R|+.k=0kU)Q#D8z@Yb,Mb=TW`s*I-16egHw7d)b2(Qhd8gnt,S!U.CSQl/fIsWnhBH-mO~-ry)yg_dkL8Q%R-v7Xp#o5+6nFq_nPoHFcd^4#Xgeo#%7vqTXd=k~eQ+T2JEDY/APNf[Zh#YIX0-=R?y,T[,0Y.A6:c^R_fRY#SmwO_e+zI2,82#iN,RRAV%Q8l7(;P.XpIQCAjxd^3k+occLieZoT_F`ZUpnwf73=Pc?OCtAOZ4K~B,ssw(5-k9(xeN}O%V)tNB*xoZjmSm=?4yz%Z2k@DRnn%cCwENWHXKq~2P6Yl#S^)j--b5y)4[m}=#UA?JL`YP2SmaCp7j3[(9!Onl#Kuh_[mD2lMxoT*BfI7RhVf6pIm49J#WU%=VDL(8Ca5Ef6VKh?Tl8+F(,,Noz}D2%l(DF:lzb0^}Xg3i:S.sGsmbG2oPVcI[fUiXD60dGKp!e*NUi/3Z!8t+2X7|?RyABL2sW:fc(gQ(ojyW-F,yW,CU88y-(`:zrj66;pUuA^f^D|_m7brr+X?OD9Qz!#gP:*BwO3,iZzL,R`jdAzv@Ijw+O.ZXFK0Nhg(/tNf^3N_KSN%giP=Nd6XX23QzVRWa~017nynn?,M/Q=MMMvIsLIG2v5BLs%z[FA%GeG:68jp,atzzz(|()KUAC/GEkgVga?z=L1Klz4!*`s`AuJDB;fwR-V8JFsBdaMf6C~iuOcWSs0zF=+rK^9vB^ZF5!6r:RjzKb2UEGW?Ox;@#|zr~4tp^7+ad(e_8vf30J)Kz62Q#_yoAmx-S74H46T6oYs#S=p#wwK2d-Z?e3P1Nxo:r6%6D#j5I/VZxyYVn0R6tDKoN(-c6IX.s-xHJ`Z9jcbnX=?*s0}bZuYO-eFX;EDs:?*gn8VsbQpF?h}f/oz26r:;.|5#?^4l%hyuWwwjX1o2is66r*3SGrc_`kf`npv5H,4fdxy5SQ7!=BQ.j,4Y9~=zsBR8,14Bk7wWx%3C}1.7Qo~=SGMdeuXOD}i0wV@uVC4[DamK0IN8fwHbKrN?K8A!3X%YP:1PF.(H-0D_MnlP23OqFQwKPwm%RHxz)rP91Yr)~}1Q7SmFrdrl/6Ddc(5N3H+wkXHEK?OyQz4Rwl`zSf6dsjQh,KRGOb0:kh=WPApMoIWSRJZ~IIue;huVS1_.#m/LC2Ri;n9JdeR;3Pi:U7Vje_qXn0?z`1sqBrR|IU[+pu2^hAqle%yX!?+*T^2NJVPP@-JelNL6?7KbOTjbzApbP[sqrcDQRgjtZy;`Rle},b7G1,JD3;./KI!mUthx,JO-ih(ylnk?0J=+wYynUi!Ow^hOkji!165FvLc3^%lyXA6WliiFM1L?.N;)s67NRv3SIpD:BK=*s*XYwJ%[~i2.yStuVvqw1zFAu-xKDLK)lTpB(`FdacdD)uL.8;s:#G:LZLbXFSVj.uvBRp7F@U?S)xBscT^2`6`V-C.mfKPhBSJ+|QH-:D50A;}Ym|c;?trmn!w2%iZX|oX5p)9c:`PM-Z/TeA)%gvWi:^P?XN*Ue(/K,J3_A8)_);A/W~+qBmatLVTW;id}:UhV4zO5=0,;?XH-@BTL|;5V/)U2-g11lGdb(k@@;zsL*#p*g9gEUHZeidu6JZu2^5BXR,tqaR88jaFvW6@wl#Q.,8/5Yv%,r?;L).[g(Oj/b@yj.Mh?.fdru2fY|)De(x0b4QYNIQc=)m.`}Z(JMVvkzbvIXdP57YJ/[D;[}Mdn5h`Z~neg*sOM#F=82P!:S5nYmF;cIr%ouFv2#-Xeqm2G!Zd[NP!UQAIF=U=_caa/g9zCbN|F7*2X0T[*Z6Zb(6(Z@aoIUnnfXR)yPvp}k0*a;s50lp=ibg0RK`vrI?k@!!0[!%Ix0!w1UdlQxHC|L74`A5R59cTAA)n~o;Z0nIcJ:rB!a(*pd`?0_w/@o?/t1[goZ~_@u+.oqX_!72z*}Upb@5toGAx=N-TCY4z7h+)Q;VmjR/+ZGhbbp#DDc~b@=Z.~rKx3([|E@12vzF!s9a01zYOn?)lj#PGyL|3+Xf^_Z}_/?zp*6EA9i:CWg(WEd2ofXt~kGTG9/8V_QPd%y6=xmQ/,?uSUl}qIV+!/wra|?gz}xw=f`k`rwR2o=hxFW=6,tV^3^rMsgwr%S6y.?!(:jBJyC13z`9rqjYVs=dK*%C`_i4bIAOkXj=s%(*=ocsm}w4X8?3!C*6esoYxdGtwzW,-)p3t3CwiPs`8Z!%w(#LN`un+G-+T*fHJ!KO`5g5sb[|ceNFf03)|lL[gbJVbR!1KdDxC}o1:S#Kl^*8foKsm?KKnB6c8l5Tmx-k*:5C})?DcM5A03m1dZ+1box75LM~_h}-Lp}rVeRZ+9ggvUh)jH1TD3!yoqQJ(F;(loXP_OOAI,c`m?opRpi2},fO?1|APn_H8?esdxS(xRlz2,dR+/xki.k-BWbjmE[[iGmu(7+k*J^MNhRjxYy~?^bbRFBfh#yzOk^C.5W~2@oa7z,4W;mbJk[kn:M~JdSlHjjxz!HQxQA^09Y;A0a8y-BiG198pLtQRFge6=V5I3}N_v=I*qJL^:=;IAuj5?Gl=1Vv)h~7F58COVA.kTsE3%p8P;|j!3y8f4=/Eoh0EG2s/Jx-m`%7O;z4*T6_--rsh-;8L21.X8^p1MuYg)*5)Eu^qEYOM3uov8hDrB!_WHO2iU!a0~)GK.mV![,D(.@dyE@C/+h%w:#VP~zIJGdlH`Sa,4d?y*~HXiwd)b*S.;x)ck,Etz%eIVYmqA[),HP5d?v?UUfTS4P/cQLiUP?t1ui*BxC@UB;,5@s%Ad2I)#Pscpy;Hrd8nrv6_yUD*MF%UGa~40-pLaDrgaVAlrd@a2oc!O[lszWgU9ZVuzs+jF6}P!yV=15[VbvJ4n+fOj}k-A-a0eM0W.U:6iT[)J5ox6sfM_32LCjc/e@ZPJTBWev3[nsC:ucRZKZq_BOTuD:sMlmw-r?YreCi`@-c4RZ:Ynv[wVvUf%)#.0ZH=-c,)zWtTmpv5tJ!Ppx*IX9Kd3fDF|Z1A5~cPe-5mxQ!8?/qfALtK7-=W*Vfr;D%|MaRwWBxL5m2-C}^oE(Z,BJ0iPnbDa~Vuu_yw#j1rZO6/|aqe..[;?|YC})lm?Ate=PJ0Vnwb!+64_+1AemLvntYvP5OAMOwLwi:1j4KRvLl~@?VK+1[K6C5?rPJPz79N8(UMY|Q#W/yK;|mZt^})1W4!g[+4se^hIjk1}leTJWv:*#)`1tx(7tefI`eonCoiGMsKUCuTL@KB-y|Ws!J}wcLd.%Ff#jwuf*#VY1O1lQmysLkrO6fyV)N4%JW,Dhn*0Imi:U+5WHrDTJRm-_Vtmoasz+c%3u:Tv;HrwvIb.Fy/2jPbL?eMN0C^?Mc(!;YcvmJa^5[dhGWLE.ZwZ*8oR@cgpm2VrdmsxCba;@IDVSduV-g:_OmVP|58nIE0+a}61!NkuxTdQT/x+`3THbFi(i.mGY[Ts#Yb?}09(u*m[++%WEjS[5/A[ZzkvGiTu**[Kue(c0SK+})MF+vAci#[R(2FeK;uR4Q`;!t}RM,ubA%[gG0O0,=@l/`G?MCi+i7dgoF3g.GOP:qq1^p8pW`@Y~U@B6t|(e[@WGQ/|)oBp^x?3/Klsi%^KOB@?xse6jquIdUe!BX-ym*eaZuC5UnluU^!kzY%/(:mg/_TTsc@z(*^yO;(ae-=%qb3|KcUVrV+6I74)sQxSbE/qS?0SE#VK,C^T`4A}zSN|eU[5h-*mqAsps_#/5[x~61839Q`cHAR2`*ht[D7D`VHrCrGzA+KiYM3ahb`9Qq`xEEkwJ`gs#Ca9g?H6nm9cZJV-Q0~RZ+[%0Kok_M6%@rqLVGPjRW/rwQB=)A5fM5uO#!9M=+YGV1JaZ-+ay7aZ^#o`.?c_?[[):T(vPvS7-YE9WNqSVk|uq83L2XlA?S#tf.JOFLLvBsXKcMD8(NT/4GAm`a[QK;c*[apFfBPIQbjNO?sRN%cyTboI8)^K%b09:MVQBF:uT}MY:!D_uTS*r_~}oVr:1KyS6H%S!Qeem!yLz9o8b3.EDIS:KxD#,z3!)V@^Ku0T6LwTnvVg_8iGo.*z:i^O2zKshI+#afegJkD`|!(yG`9V3o6}[gI7SQCXs6WGhd,JP6j?:+9wA9#*BVxi-!6,8F|(W:7RFTALWI|,nM^i,=tihN*S5Qx^Ux2nanDF*4AXlxYZ#?[EOiBO-R;b[6%6j?l:k;kq~kAy5iEx/r-7Ku#3B:tThec_vT^FK)gKVz`+nmhkIe.U.#:r4h@o,bYaRt9i.;3G1CD94Mx/4CnP6G2~:Sa8}w|7J##-#MbW|/12W7GU82,ZWF9oy`be(9rzP=C*ck|RO3F/[__Q))r;OnB_h,:-;M.F_8@xt4SzJ4i%x4;oYA_55FbqVh)VcnNhWc%#;+0c|8osqX_qrP9KQb7``qA9Lo=zC[-ngQrvvUpK85lDwS:9wqd|e,l+v(fugvqoEPDI;:tc;E_OO4FSw@uE-LUBKiC9jxJ+(?#U:_-NU=DP2x9hPyjtQM@J5;x3[F!Zd;lPKUEWlN:Kbs_JD+;7)w,+}~fH:1#.yEU-Qv~nu(lN[T:-JUhZJ#ZnzAxuM)!mxm)qP:9XdiCp|b4:h|:CEdzC}[jztrAqP`~my_gc!-Tf6_xApY#H#:R.io!cXEKfJ-=sN(uVEcyj(:*Efzo^nXC6f!GAptxF=4^G#mf?MJLVKE7eBG};`K,Bl/k,:k/Io?+q6bdci%Kqw7l_8s-HFm}+G*cvQ70L?(sPH:ov?K[.UXXaEOZ~xCvn[[ay-CbK!sq)TmDzx9ys?W*xmf5Awo6M[H.|mbxCwIGeQ^rg,/.5+LU[*fPKbJiCSL4QWM:l/JU=.cNL7-@`zm.PyhYFGK6N+~[h?LY8[f7CcQH^ASRZ5ip7m:b4Vg}s5wrM|.h+*9gkKx4rb4/diL(kHR_AywX+g/CviA?-beWqqc6^;LMW1AMeYhTlman_lztScA/QelqM5O27:;dQ=uW)oDH#TuY)B2bk@1qxESUiG~Zybqrqi1nf)5%~[dA@pWQfbQq+T=y8mU1e[4cctMH(olm3x~4AD-c4g#:dX:p5MyWcd3:?UA7lnd,p%[l3;kBs!/jXALTMi*rSfU_bWr/M8i[_OYN3mzK|[AiM8I:At`}:5xb-),2vzC8JDE}T_ujH4_I`r!^5Fg9Mor=;CcPSUofIt()E0~+,a:/4H(@(E@q9|_jxmfdapGr%BWo:5BWWlKCVsL*EN!0+:aP4S1~H8`/GT==-1q%n(a*n2?ZeLtVe^G5`b96liG%D_r1Tr3EuS~/%=qlGCNfTXw+Dr;Qp;N/Jm%=}SU9@FoN6vT8VSafY#bz,hSQj}k%yNqHAN8`qi}7SPnW+M(~ZM/#Nm.^[BU#e7vTHtPFM_.k477Iy/Ud(5q7o[?MQ;aF3XT=WG#rul|Y_yFi-uMy*UzkBK_Sosrni1kqd+PkUntdW5^Eaci#F~G:~;HEG4w}WGROo+,7/hi)r9[:tB2`t=tQWEylXCP6r+}43bPaXKhWaq6DCzDfI@LRLp#?AfV_y,%Ryf1E/NuW8Htu.;;7AK;!Jd^~6BdIYVwIw}w1/jYzzylKmtqjd@):q9+?op8dsZGn?V(NY0O@:mU38OV7^*jK;Bx/Po0M?)mEOE!8#J.}+csrW+!x1sHs9_Mb1UCZ?TxRIdnku,.?^vgN8JITMlZ(8urXblGICH01Qa#sOsLu[8c3wv4K^y0h},wce|01XgIk-HNP?1Yk51Or4Wbv[~eVj`PI/zuEBz`4MD[bQD%`szYj++ZG_8qbioU=Tj6N8n[FB-MiJME.svK(%CA#M@mr0SE:lnj=[dA[O=ao(Z!^lrZ!s*mkh7zV(Mel)eMHVioy`)@TzOwin~vTnCio|Ei6aJBCI|k8y_JK!ZSN7KY^cD^Y!Pm-o2K!;[KjfU,%R9V;Uu:_WIe*5xHt8:!7i#H(+Zx(/2mAk(22cgnMXSMnzQwv#V6|IV@C=S,2!DGMwuiHPhD(Dwv/QWAmO5adXMlkr9c=yf3?}+m0rJT.T1QXBJqL,j3)mD%Cn1vvUP;%%zINDyPqE0h1YCoi5Q-1)?fLL0E/_VnUP14PNpZr1dGTqK=Ky/.0h;f|U2!!}5Fq_J;Z|@:RS,K1=gc=ff2I1OM29z;OzY.DWk%EA~anI-5_sr*C9,U)?s7Nz.l*23OXas(Ei00SbTtBoYU400tF7Ug%wT86a3n@M6fkx%_(5;Bl+JW*ff7Ay~~;ZtTa=Bi,ql`V8%l2U[G3lt=ep7XM^-m=XpcT`,r3RU3y-)_;=BnP#w+ow_B9[S^q`2~,BzIDTj#Jx2lj,M5,}Rz:)xih|}^`v?#~#=j(jTs`Cfxr9*|)G5%77qykw*~tJwN(:nVDg#Rb9GahRvX5`V3ZN[(iq:N~lc/-0*PzP7MKYLtn`E@zp@_:LJvm018%p`[SeZg.WFn*}p.0mo3PPcZm@I|ulFJhKYX7?G|9i`k4bn+B(cghv(Ont,Onk|?DBH)^gTs!Duwff+,,BkQN1M3Wtp54)%|8}[Nvb2Tj1s.Jvk#|E!)rHVFrF63q~rv_Z%`BALzKe|r8qXxjAOdZ!4Y_?jBL,=uRLPwrVY3dh@FbEY~Cnm@opOKAJ@eTA;G9N`92w4[#I*EwpQCL,vDVUml)|Ab2d0-XLN@=X4w0%cZ~jQNRdMpmL/,61?^ZR)S!u5D9cS}cK16:rFB#oFqCB52ws,gt:w*J0)L/DX)rpIh+1q-2(V@KX?J+Hby!WHdF2#QdW;hXmu+_L+(F%hDYnp^BfDLiE1-#?YVrP,,e+%Ae-t(15`yvWo60##kkimAPqZdx#+3sfmVjb(FX7F8U+K/H!}-etg!M%OO4jnHSGW#ZhP}!crxk8W6g)kZx}wZT:*5^gCn=[00H/1o2dj3b7#;!O;(jyKKIA!gbOs#H%bqvf%AO2LDJT2)P6%;=2z0a5`t.x4=h7PSlO8a~pP?aJRWL@o(;Sl9q#qxn#=d!:UcGD/T07.jby/ZJ+K1-,7_ee2VgRI4s#2^_wom3udymimH#N}ybNP:Nj-O_.IHSkR?E-%D_*9V3i?+oJ[2^P%DruQk*YLakcO9t~yGUj+s8A}*4_TZb#s(CFA8}Ae2iM_,aqyX^/EEA^[du(pXM4_xh5n}kqooPcEV|%^mqkX}k*g%1Pq}0J9~E)FE?L;Vj_eN^?Y6w*aD0n7Us;/`X)Tqn/)Vyqvyn#YUzSQVZu02q.QEB)c676`ylk^lh8?ka%aVr+^d,)`PJQ[GGqq/b-_p)mv,A8_[+z|LoN}%zt:/GkygcYRw!)g/bZv%^HPJwNyi3R}U@?9JB_^J.iT!6uD3niV2lfmn:=aK#mv^n6+r@j1l2Nd%#@xw_8?CvM8khJ%aQcJ%m}-!24=sV_8*[PLZmEX.#pqX%Jv|II8@Ta%us)8eY%+0pK%7p!USgiK7,8|T^WbGFBo#zLruBirbx08hT724KlFY@r,y8oOIlLLc8Oj0d-UnZ|ggfNe;PFRLcm1JdM3%ljpQjGLxlFn;ZL,.QE?f79;*rIvft=zR@7DypNOL5}hbT?A0MO(i;7_;L8_DnXvWfaV6Zh1m@|0lBZFpZ3PvWc7q7n9(9i!9-2eY-^,#QF,Rzl`aIAugIcO8#)Lz5@)Rr7m;YS`F14AT0M2k9JFLcePxGoNxF:rtzT+C(IYDFFfjf(S|cSk%AcFzhugCSZQg;d(7b!BEGx0fi`|`k9gqL6V~iIZKQ}.R+3|v6y6ns5I6HCu4@z2;u;OWU2aHM057ea.jUk^5FU[[iYgo^nLST54mxhg(Lfa4Ff?cE7=29XbWr1McW5PBBH2[DkRk:3MwNM2NWA2NitXNZ2bP,LP/CQ:gJUi-z-xR5KIjWMNt0C(QHJ+G^},logsg+LGOQUIhYOZ6%4OJ4E?#DrqM8B%nel36CGff(YZlGJzi-@dYLmwn=OoMg;`Ht.cbM89f26vgE4WE9t?iDM}dWPM*:2lv[8Z+SzH+D3UZ36Eq_)Dc7DM98+hy+487@wysyjo(C?t@yuacT*FZJv)GP?rZ)G?JYj6%IgAu2SWA_hl`u^.rP[1k++tC(*|6juoEz`lz9H:W)3^CAEB*N5scS;c}M}%tFd=I,_aZo@|#fN(PaldwS^`P_w(~:iFoYy`8-r#?E-YJi7sr5o#Dsp+D--@)awu|QYS!NlUA4`l=OAr*Jv0Q%Fl8K?`r*[%FwKe;r1s-DFR^z9q5e_`R#y:PR`nkVJYLI;#AVN.L#`(SppOU}n,PCCAq^(LsgVF2^g7ie5g,}w~XBgS.b4uGG/ciOVo}m:N,m39IHxVI(IR;CS6%M[Fm_NMj`T8FIhf0goKWdmJ=Oq6mx.Vim9VbIDj:)LO.QU|@p-:2-hFcDrBUR3O0,;B7C?1Kp_@KBY.r!YzPy7GjIbiyvtq=11C3D63^;_^E*.*n^mHbo1frrS}w8u-DB_JqLy0iMig#YVFAY[ghvl4+2SzwZkBkA[TxfsNS^Snh;%8QXFg(f~(?ay4%-%UryIExRV?(ViWVtBGDT|rkieOz}qu+[V|%XdmZRU|0.s47G||7+Za0Adr9b+AtU!`1[m=_t@9QDKn#k~F09@^DYpeIX03LgMUAc-[MG6M-lcfif8h_4[N^%Cp|O1O=H`HXJSX^i/uOg4n96CMVKVq}@gl/K|N)O+yj`/Nu!T9kH[pcB8mMo*#G2u}3JQ9zQ~D(B?,eh[*xACqzsjVoy:k!L?1BV6aeIK%|MDkUIUqe`z899YzED_BK8|^aELw^hkdIp,}mXk`#O=C:p785DWo9.3Nm+U~RGAVGq_!XaP9~1VRlYJUXy=3DD^7^duqm`f?KosOs1U^7DDc6i_Ae?Ra`8qtrUR@Ap5WxioqJ*/xh-KhpHeP2HUrqVwtAGXQxI2JfGAdx(H~5,^hz^O|UCoXuv1oajG8oI:st*_1!In.|O*;[UWu.CMh^uRQ``qZPI[R%3~[AI*g@KN(T8KNx2}F*wMe,+0#l(DE33/`::_2Yp+?qDML3O/Ou*S~0Jyqz?L+AG_d3)D=MeL-dg}lTJS[?wj.g6y;.HY3f6JOUIPKmQNhj[!8nYKJ|9oc*dJRbCI4y9(apvNoTpB;ABl0U:Yav7UPL5D:)qLO7Gv(*Xzb/a5UV+L_Zx3Bn%dQIx|FrzYE#Mz0(_l3Cd9TFgk0C+JJ1i0EQK6*3@(4V8,}f/lwZnMKUO2y:WefewjGJNY9D[/!f0)?LO%)PexA~sA}9h6*1vc1LwdyV_U)[u)Qp4VKEWp2+PC|)By+fpp:~|@W[BhJO`Z!c0O)rE13fjs5NsPTz+s:#HDqG6d(`?cf9zI,d1zxB!L#7UbcI6D1[p-Q(sbrp.;B=tJ8oyWzmYL;1@):i+fdyo6%oQ6/Q!(e=sKfV10n#cE91ft.`F1Nib0aFC(MS?zOL@P?`a-D57vD,ColgwC?_4BMl`I^}`P#vnnF2H:3Gzk3He.zc.J*rSJ|R(gd9/^BnU%o_XiU_HOYBIj?s-JI?)QY82=1A^KxHXW}3057%bw`!S6T;gJVTL.UNZhXCWds1iN21Q,vRg,3jBj=t@wx|`axB#J-Kmr-*N0@UEd_toUxP2ERX.W2z1H~F!x0~SGX=J)uNVnIR}3h7S/r9+O;z1HDia.;jXgh7=(?q`t`Ny+J:Hs`^%#1E^;m?1~XJOF^eaRb?=0W%u[(kT(-04q^c/+-HfFwr0p+WWvG7+yiF`5vb/?p+A)6b`1[5uiPLPCpOFIGUeO2}}ehbeS44jpQG,tm.AMXCL4Gkvx1JfaHil1S,)[o*V#oUfh3:)@:Ne!mH@z?cf.,8O)4.IU:6iKV@(1RFJ}x%VKl_12![:_8j4VDGu4ol^*CI!5?yeDE,@uqjAXkU(73k%ro%,r_nySwV!sx8v;fgY+xCRq:ZRBDs*8!y!!vw%kg#aL!V3q)1VJRpUpsYz=EUQ3:=%Sq51Ok(3=ySf^i^H@`Xq=0D(mC.=-R}Om^}37sHQs#~@9[g#;th=k:QZ1dWUoF#YdxIDMlOn/13p_NWLx`H5I34k1b*8OX%fe,AASN^LCx1r+JfP5SKCu+l=rOa*z.pn!u/l#K#lHbBx8Q%nW3*FuCs`+Yodt5K.pIjcg1pN}Ry3nB=hvl?d_i4Reg!NQVm/uzBUx@3q%^oqT|hB81Epaa?upMMR0AF6jyFBA%JETMxd1xc863*b~A[HvK~ls.-cyYLKkKJVRr!VFt+ew^M3n3X:%AMyhCL58LA?^@!2l3aSe1h4`g)*+xW2Mj+aW)JJ)c=iuK-6PniB;~hY9bbAY`GZHeJItUw!_%%K9.tICB1(:~1nxN}Az=7.?Fep9v#_(WZdC=}5bx^~rd|C3(vfSNSM6P-qv7:Bat^?UzKJ9oh,TW7E5~1dcPNvR=}%IJ0,Z.bXM,hBRa9^XxkBy%*[?u956.?6/m;.)V0Yd72l!*%AZ+O12X?ciA7ftAAaar#Lo*,;YagHV5.Pu:b+}KZ`tc`bS:syUKV/8hA1uSvJ+ue6Yc3c*y`bs:bn9KHiUCd^Q:RhgcMgGgu!#zgk}9mXT2g+TaQnHF_!IT2q+n?,Ezcy.JC0fhXt9r+0Ojp?:,pKy!SF|szx19DYVBzXP;V~l0|2ve(cNzD8Kj22uq`dLmo8_Sqn82!4~yW,LIjvWnZfVDI1I:b0gyRjft6@57NPD[kH9mbC@qUvt78^8#RmI+2E#1jaRS+et`HT9rp;m~Py?G3%!XxCv=Se0woqp~^)=3uaQrx2f%LF4?)`27Kdt+*DAGoc,r?tF2sNRN8B;)O5Pa9@C[Kt=^FD*P4:qIVp/wEF+6PAbIyD})6TCa/zsT`FyT7bBcX.G+ICTCBa2XD,I.*bBF#^Gw2Sd78GJXV.GdNw7_EvNx;24@OAUN^v:Q!Lk:|:/r:?i9.?[qj_aAWtuN,9aR=AU;@JlX1lr,M0Wq@#@OsM^F8B~HC|xD5HHZ2}JurBtgpye1%bA_@Q~lu}724*y9~/wDvP@%v4G53=e.RDB?kMZgFRddh|TBb/ItPHs(CD/2H%O61c_5eEXKZ0F2+5UU#~lR5%FERpwn;QWvt_Ftnnq_}w:5xkgh2+08=;6p5y2mgMwcqS6`S~3ur,-fGzwlZ,/!I;Z,-r~O|*Zz+OP7egQDODn5F=J(arq;P,)Ejj50bnQq9Ur)TVM4_GE}jS/[H9:TBl)zyUr6xL_(M-U^/Q_7,APDP%}?b7)/GA5uRznzUkpfd2wXibr6Z-6znKG4d6RkHtm+/|4bCYX0oUK!YKODQpaBcM@;:o95J4UXK}q|@8qp5p+r@)7nkTkCN=l(bl#rPSU,uT:VI1t^[7kiPZLDMQ1_.8U.SgRUJCeLZk[-ni?f^6uK?!5.7y8yL?^XB%[naHSLD[Zr,-gIFR1A*NoL}n=le(C9=RDd4XrW6KBuseGL=ZjXhD1W}sNDQ`a;IeceTTA@_dlTedK`^a`_H(([aNhYm17X#+qq[})g=)`AVs`_AU@brXpP+^m)qVx:,405Hvs}Ofjs*i@ZgvOBg.H(82MzukUrX2:OWOxJf)I?eo`6J!cQW7H.^;sZDpr#C[p/)MMVdd)+eLDsy7B+0kP5D-}5(9xrf)l=?(ySdBKG*FQuIU:M:dANBZl+79jj7ccXI#.d[Khpm-`bJg0=1A^L#|A4mC)1nJ;Y4jRFJrEnDnD2z2uencK2R-zK~,PDfo4xQd)like(0Yn8CV=)Z@)/wd,yp;z|ZZ7%7[lXnOh,x1BND|l:ABr*yAppb8DKG5sF9G3DNmUi#6)_pD6Ag-yRTNwk7kOGm4T440PA:Xx+QTQ8!1sKCf|L5?kiqXnKlUMrAz?pmw?2ue4EdOq^%CryzBU;9gD2DnGI,oEuk.6!1Ot4rJ^tzs1.ghxjA?86u37ZeeEvK)mrI!R:OhmvOW6W=?La^WkZ;_0c0a@c-9Q9~^#|N.f5+3^_xjjjQ,+zJn0kLJ!B[A+su(fQ;9m2MFbDGR+)fcnSAPGvrin/zc:1Bi51+@tK4d)~e.v@3g+hmGCw0_Ngo8(ga/T~m;)WM?R-imj*|dcBIDcbE3I,cYDmHgY?([.~!Q0lYsw,F^J-fMTorCe@2az^5!}f[Pq+y6MQT;!Zw0I`EKU,X86e_+WZ[/e!h/jS@ki4zlV12-R0OJ7s/fXgMD(?_b#o1@::}r5PclV!*yq(RuzMgIGq+5O~j/H/5Dil*2DyhxSoP6Nqma,OiC2SupCkh3C)ElgXYv~3z:1[Rf?WZ9Sh+adi@wLwDS4hL}L3}yzm}Pff2YcIhMoz4,-1x=jFLaE9w}uyjBlT;D-taEOU3|zP+jc%BDx+;.pcw/J9EatiD_p)^nOk~Xb=:~*!#5ylB2=:0dGURD^6R*5W_It=o}MUbR,`W9FM7dh`c3!=E}^~XokR=vl^K*!:z`hTI7-**Kb9O8QBED/sV%sEzSi|s.[AhDnw5Q+@}zlSt;njW`!zT1^V|B[+@VhL-);;!;~BRKEMX8aF0?BAo}vIg@sq?n9PvJ=t4QUq)hh!FFqEeEE^y7-^|`-X%cXmhQDR9q-[/*TImyA=zJ*c0U8wIF`z,6J:7mH9iNVWf2X58A_t3z5yssVK,%g^mg+E3K-ZdzY*.XWM-tlbJ84k,h[UA}ThlBGdFZ`k+Nf#F!_N~,sFCz~xk53U%KsOO1eHq@euO8=YedPuhPWhrn7JPjcqml,~91SdX!`~O*s^`KrwS5)?5*^7gn_T|FIY4B(TTQ`HcD`KBL|8[9G;t%,NWiMSreoYMbct=qnM6B40Ksco`@gn;KAK(!|6`B-YxT|/b~mkRlr33oE-.y_N([yQ2m939=FK!woLGWWMURo4%k|vUj5VR43`+JeM#MZFn@5x01W^YbEw2+GA@w7`P/:Iacl3DWmu(HS`D2d`y*K[d4PYVMB(J2ZC@C5kD}%7=bF^6b455?0HGqVugh_yW0WVBx5zT+G+xmYn-rW/?%UVjU?Elo^t}-1g/3nH?zW2M/knU!1hcCM_,ykWQl#n~hlEs?[g8ftdN/fydkkd4CkP||`=*#@:7+ybD9}iVO49BGTdUS+7GXJSwtLn3ZdsbpSZ*g@t`kp?Y@y^U[jdilaB=ySN.?aoCSnT.Jxjf3@D?PtT?r#}r.T!aR#qq7B?Ti,LHKbhk,j0S3,+3FYI64OLwA4pJe?3ew!0):(V|175T=hdVv=:+2s+kmf.^#8A=jS-l(3d!Cb_M7EmX*c@[9+Mra91JTyW0.mh+64b(h/W)WWz5:s(PoZp,W%6:v;!3`C/*J`v3e9yI,|*9Zy1~b*~=brn*K=t?xXuMqv?6ilj3BUOd_0@,bL)zR`:z|MS=NW4;=Rwe6Dv7R95hf9DuPz=*k78Jc8F5ar?:zo7LN9C|QeL/%MLEo|N+uI3+Usq+7v.*2)@U+I71jrOX6JiqL1ojY=ywNc;d?Qf.zr:~NP@8aYojp|e`:KE66p2N;Bj|KUhCa4,X=Zme1rI)|tR,=JtNBTRuPK|yyIwFSq?pk_%5)tVY%/C*_VKC(z,PCIqrU|Rb%,qoSyv^JD_:RefAR`4f8Gq+R:EgXwUL^SVCNV@#9O=:ub3J5SN?rRu8u,qne)2L#z5G1K!m}NsUq/I36[}0VM7V)s20P-g+VQKuEadqYIEC1^xyjsh8;-+nuBn?7.:lIsrtNe)IJHWsb1/@fWbOLxU3ab`s_zwF7/iitBZyTBb;Ng7^@`*?T)Fkv^bm-p0,foP9}GJ^LidPXpdRK%`SmuZAdJ)=,!OsY3nB?lVO3wr;^WyFQe~Aqjl)2:zkp+)R41?;m|u/BqDlk~[;k}~/IL6+X~WKrFL70_jG_3HX33b1!)ew)S`Ir@SyUq/,QXMacRiPPD0}z:n*qBy4XWlkmSbYOnD1S#.!vlPr8U`qd#r=:1rO}^`p?#Xfv9)TN/1:#fkl6J.O}tm)1Xfy8b9}WF#kWx78epPzx.jf3(BbtH^+K3,.eO|8w@eI4tP[Z!9b)6!2fxl^Z+7eIG=bP)cXM6`|-aUvQ@}hox0,qPVdNuw*sAY@W#3JG@7RiqF!0VGBnhUyiB@Nrfw/Od1J@Kl4yd%xc_hUpF~7*aoFuU/R3p=8a3UD=~yiTE%tW3^he/9jA[97fFzh*:S|kWI87Qr9f8p85HJZkpXdDj.l3w`Idt@!m/W@UdEyT|5JIHWx}|sbz56u_*Hck/GSpB^q9#*ZY+ka=IdabjW^B!dC=UB_0.|)y;XgSKIoLnr-|,C|F75,o1`Oy:`a7Q3/9l9kHm=NBnsSbzy~5K^T86Mm-o+yXXP:YJF*o5,#sX~t;JE4Z*;vy[?s^F.,X?sqq#F:w)lgJK,CrGc%Y@~h1Kb~YdSF9Sx#!Q7y(*z7YN%7Yy0G:1%@ZZV+Ujq:m^/h:DyJi;8WT*KaH/wChoO)-q/BA1tVkF(!R0oA2Xg?y_xVQy;^1wap}p4!BSvZkQ/`PpGReSCXUo/qy!3uPgf`}fBa=KT=cXZc64}u`V0wun`FI!)4d(~bj,?9A2NVzE+M,SVwaeFdDA=H0-0Tj))c6DL;%}*^D0PRlp4mC`=1MyyEPJ05X9XxMMTQ.o)IkZcF/%eITC%7MVjTl[Bf*RV)7W%9y!}4[X,G+Cu!p5rb2Ojr-`EeF/Z)5gYDA}MTpIu.5z7QB;erImWkrU/)W|4HAS}y5^w=_SFmnv/fT%p-,DupJkKxOxvcRC;Qxv-4dZ-|/7oh#t=m-2}F1g!m63Je(ZI:OgF#~A4WP+WRB#[*5grqc@2oxlp!#fLsv(qwnhSq08%hWR=g9bSI=cZRQQJ^S!.[?S~?GM)GDqqoxX9LQ43QzA-;h=82q@T@SulWtzKa4p.*i`;R;z|CvpX[i!:?-0z2vR5gO~dN*uaakP.D:vko==6TALHLP?l?f;Aq*0.1~L1[e0%uStDN!Mf.`mcM8=`--=98?DD;~@?d6X.9Kbhtyu7^IM,*/`5I5Mznu?sDbnoFiwlg(`4~D)2fYjcI95|R0ycP:DhyQ;J%;^tu9k?esp4lt8rkLHQ`BeX(pjSybp*4ks!#SSfPu@|~/1ysafi_r4(sexg)Y,(p[J/W=*TgxT508nT8P}cgGLnO|e1oBmfI9GA3)8?j935Zt^p+y%[W9[@jodP5yE.6Lp8-w=XgKa}|GTZPN_#LE^6Nc=DYA-_rhA-`z,m4XjKG7RKKqy3+@A*%pG|LuJ}HMJQANR7yyT[9;8(brZI;~`v}O#bgae1-A4Jd74L6:v;N0-wO.b1H@F?aoj|z=dRxhLyeH9u)ic+bgo5|Ul[fyD(IpKw?K_?_rateY1r2r[o)l`l:zm*S5A6L=0kC,*tw1=O3?*rn@u-0;tr)3.}+(6d;0m^pV?d[-NQ;ZHiQ+m.T)(!D?8}EE(!NCzdLkGP%Pk|oMLq6yE|7K=N60[ln9GV|MC^J5TsAJp4jx(`k,*JT:IU/v*Oz.(3^n706ea|*J9RsQObus4j9LK%ixHLRKy}[T#jnH:dVGvCfMnvX0juq08++vSFJ4N4WRR/QRW@cs`q`pJd@peLnDZ!B@z57i%9)R(1H7tO)wYXJT@j5:dN-cmSWaFgUqz*IV;[~,/GK,T1|4;Z=/~xa7+IsS9a,y;wBxMYyQYLQ0t#M:ja#q:j`1a.2b*I(QHLolKF^43^fcu(2zjfnnqe3IJsrjGu.z8[iH189W4LMQ41#GSWvQ=@Sllv-(FO;Ax8vy|3c}N~,AF[FM1,H1eo^WB+iev;pc~y}fz%T~P09otZ@so`BchtZ}A`rH)FQR)xVIqo.s)~ewrAcO@m8v2dfJvmJ[sY~n)jE[yR[M2PZJ*PAm^iu*S}_p`NDM,JhG=nh1[VFF`|4Ae9VeG/7.7(vuh)o=AEC%S6Qa+QsX`=4MKLHFDu+lM=.!TE?0eYnIdYi+IPb*CjWrmMt53@3ygg[2wBxMsOa:J(m7n8=y|b[J#|!:NKacl!bw5ZkvgRhB2_UEvm!Z;Tv4(?e=+r?6nZwz@V9v;LBr.`,Tbe[r?*Sf?x=MepC~^KmLQ#pT2_PZq(KQn-4f_Ci^/ePn#x|[remH!2NLEK7Kob#6h|)BX1VRxDLL|izFrtCZMIXo@e/SX0Q[@[Fy2g`1P7|XAsjlJkk3t!|N%Pm^LHe|yGM,oM!3}B(8|k=dg`yphB4WnhmeDSV)`-vyw!:clnB#zP4nJY5=kNpNxFh@0YCvGf9=wAv^}6v_tjKg.gx6kAN,?lrdCj,L4M==TF=13X3qLT8I`ZrE6PO!,.wA}yHX--`zZRfZ,XCi02,4!91_C4qkXjE[_YizU4lm=8a3K,}KO.a^U`;_3u[n*Dv=l=E(4`1cV)7zVWKig8D7fr.LrNzSBj6_)4%z|-LWKiDQhGtk85H`T?~}~)J[S~VPm217uz@;#(z:EnJ!s)!O_kPmpAf/BOgMxl@5Muypcn_j-8uiE4@Frg_1,!6G|-hpNfPTptt|yLLpCAD_F/L;Y?^hT)..dJZCaq3CPU^!wr#IhmsWNI8wCd1*c~85v?)PNTNsv#S%#efrt/mO6cn8sWyJ0f-`un28VaVDtqU/.TQE4Gf/IQ5xWlg?)HT}%1Ynm0PjlP*Lx_)TJYS=BDUYM%YxFb=ef4@?uO?M=?yg+3PoRg@oPG045N|m-Vf%2mkAQY~v[c@n3YHZ)f!Ff+yFy;|P/gsp#%gEmEzb-TIzi|WfO,X5*1But^/eF9jliCMxR0^?:e.:#,7|slxx}XcHo^qG%Ad6)r5KilXj1MwfcHnAygD@Wz})RX@KI07ADIcIcJA=*PQ;LsMnK09ES5k(1L41th,p![*!dxTbDy/i`QlY0LqX@2vnQDBQ~._vM(xe4T=#WR%D)h/s8.l@Z/ri(k/Y|snk,d!12nh?XIl0U91mw!%5:G@=QIR+l-(u)S_DZpK3=AxzPwG3vxBoVK|l}18Aa+2|99vYIQF~GISnmrEX?iQPSnh!Eb7AHgV_Ho6N@6Z;J+VY-#CSaou(i[y3Vh_NI#-Qp;i7XhqNQ%Ab9%gsqD26w|HXASHHE7h8g^JQWH:Qz!`w+g!Ve-Yk?2D_qA%dw#[[,QJ6::1|~2X8VROZf+R?heQ!r:AqpBws9_ihP:7.O0yIQISEs=6@Cdw4c,4Iw!#}sfOph5:xc0vP%Yi#Q9Sa.%r2RBb3L0^PLli_+F):R-OvFJ%DpORH2G}!Fj+Pl(0E@IY2#.lQyntp=COJ|6J*-g%A~;w)!/p|gd-3`FEPVap^@dmB#Ze1eWTGAk91[Lf%A7,b!b488h)R5qjbCrX_WWOie*(1+_*QT4tJis/O.gi@/Dd/sNO#Er^ZQgh|3U}bQWSt5f}gFKCLksbF9:#KL7g3_b,gfRQVn.23crs%*c?;K%RlgYkqSim,V5HE[7e,,f_^y(m0=*Mf}jW/+Ix,@%.w8F-G~%yb;b!S3-(1V6cke[5`aJF0=,R.6dF((R3ST42uutQg9v.X65.|poaT`aQqBpEHn!R*3Rv3:E2U|g`ZFyICZ981eKUF!5g}*`s-B*nbzBaS@%TxZ?xA|2GoE_[oZDRHZ`0hN=pbiv/@0tbKu#!V2M1h6gd_a!3W[lIQ9@lizw)bJhndoL98dD-3YwCISuh[v6T;_zjF.J~2dz^QDNRu3i4rJ+NQe.WB8/o}lTg(Sv4EX6-@yX4@rBvSG5yM)@^2MJxx5AF09W@t=B^3rKgXt71L~4@5Y#pH..Q~(A[uF`5%h2d3D7x(:=4#aGd)irU4+qklU,Y|VhH5v=6=jyEvH=s..UMn0(iVWxcw8*f0z2R(FVgv=?#fYDpV?f:t8Bc;hgvS[8M:[*M_5`yaHfC5h5Lt(JD}n5@G1/O`2kRc+Lcv0/HX!;8`Fa_s3A3/PgP=caJ:))DW/hRT;J+(NbCnRFqS`nfUXE:TdG3A8_~?r~VG1(RAv^+:^YC##06yLjhJz2K+k^!+)FOe)#oR//1J)vBoai)7_+_v}BAG10e)#;x4u%Gr;5Hw=3qr#IZeT3R:cPTB+NuE8DI+dB*E#/[@.nkv226mt!GK4oKA*OgV@G0vO(I79NeZv9!j-ORfVH::kcl*HO_r//UD/fm2CTspZ5@=MV.jkckAmC/c[CFyu/KIJ.ekDW,:FNGEKk/+iJBAt98AO@k61ZZL0uDV%?DS0QG(m^)[L9B*8c2)8xrF*ei4K,0Zee9X+R9#vuyMhSh#BaK.[#=P@M[`fP?eOZ~9nqObHbF5B=9.^A4lqHG=A(lod5TFCP1`zg6WrfKr/T%:*JIl#gkl[5*[in_Nb,(se+44inu;zj#l|-TqB.Cu=fpk/KuPz6M+[Z|a/AQ|_UP2y:BgcIZS.3*|4g=}abmDO/c(D@`9XOhLZNpSGUBbg6rE9B9R+MSv2dNdaScV2vxpVo6)U,wROHW(.BFO}TK_k^6We`F*IN3Z+aJVCpHMdQTjp(i%b@K|znkSK)Ne.+}!,TH#5H1hL-Sx;f#Z/!VLLXEP/x*dhKG}jR(4^xC2oG_n_~jWEi.3%?h4%-1S,%JU*MW}h-MDYG+_2L(E)2FJ?ua)bFAAoIU0:=25fIvgSawbgneZo^cLHm`p;pLB*DkY7G_yDi1U#cY/ykRIIr7p=.eW)?%4nS4l0ehHpd0/%Q[#X=LwpuZ3ll`q!)f_^K;h/dUMb!O1gMb_c}.3/GceO(|CSn8QX,Pj^@rC+Aao#g.qE!,[WV*;P*I8fuHpl#pc)~@03rifv;h;gqJeEYVllH686`}_tbXf%8027qiy#w2=i}+lKH~J3fP8^mL_-nx9F1`AxPTmC9#Er5gTgPzbGFR;ryDF#Z9,GpukOONb;2^uRBf3IUa`3D3?G[Gj)EjE_qa%gilJITnOat:50oLHVbBTWg7t)7*|sp;k)-?@0yL1z64yptD~!3`Pq~TmD^B,ur(NOj=b,/Ejx.I+IXjOhlJg}K5jr9Ont%^c%:/pZ=|DV+5H.=tZiiOHmNYgEs^i%Mkt[-|oQMfxMn!J5Q*5#~#Nr*1x1M26wec/U|3/4-HQU+R^3kofjfDpr^Tw##5s?WpZHQ#X7x0/D-Vut`8UGEq#^^K=5g}K4grf[a1D~4;vOiGyO,.@H16z_oo-!ucyw/u=X4P6+);2pZH|d79F*Y}mDGwxZ+ZRHU2|M0gB8:|iYn_jdbA;S@%G@EQ:6LvPL0(#!SqgmJ,?iTU%B#^hk)kIqeeOJX2}5HdY-8C.W1,HKKH6qc)HRX?u#b,!^~O9?l%l|r,cD.x/faaR5PMkhwp,xn9j7T1Fk};EKG|8A;(ACp+mKQ6C!E|,K1gGWAN@gCtPvbx-pka*6lYnO3SvZ!G33g|mK`QCs|p*HR+cp;5T-1rAu;1h-Bg5=,VH5dN%v@)uw;vh2JY%?RB((8@SM.`)d[Y1V3;(ym*v6vZtz1uxQYxApqe`cN+HBfN;T`/d}^Md8tXtt8qzw/=GIck10FECVWE/[HbjGVw#M(Pv^BKCuE9W0kWK?:XDE8u+7sf9nN)4;L?2iV5Q|`0v^D0`x:f:iOa:!r4^seRHZx5Th#VpaHEXOuzgC21v2m@:?J^|DPI7oWkD/C2rjX~;F0vQ~jJW8j66?eGL=O:)KafIux.h4T#Q^k.(8E1/*Xj~7i2|Pgnc74}DLhF/dkuY;/DBBVp+a~m=QAe|Q!;cao!ARy=njsQSOBa-GJ=AP^VO/6qweeAXOC;=HRPA2IkJoTVc=F6n1z4q.l2aZ=63M-ycJlC5lW,;qLPHn=%#9DgsP~ZnS}PC0jO!s+z#IV;8(Sfrl_GPDut:,p@:4-q-utUfU2aJW(b-nDjJ9uA|Qx~f.BPCVy0:npqZAcXo3l1h,140nhB_/s3n?`WQmA~l1gc*Xo4h(hDfBSN@@v+BBmlHNT8~w8fm4dX)30w18rYlf+n4P%0l}w176uOm-F9z!L17OeH)FRo_[zPcTcMRV~L;5P=vSVv)DD_^^}73s;vgVk+O(cSPL}0E*Z?mg3dr4j~`)72/auH_[Bmat@wTs(sv/t;d7dEy9|,D5t5|};S_nMgPOe/5YmMeMNx-z[/NirLv_(#4?wPx6L@@J.ydJdPAD3%?HF8[l!WyB08Hsgq%7Hm[p)qlMCqmJEO|kikL6X@YN}}Yv/cAk2H?o32~e^H69M9%@Yftjdkcq`r(j.HUGMm3uDc%(9!8yt.0Se24|aP^m;z4(19(4*J|F#eL%)[kVX%Gp0.[p/[K},fA}sNId6=FIv4_r#6TxH5#Zh%[#;*YiSunH~He+BRnq`?Nn`US.B;,7OI_e^B!H1yT-[:=ZqB_Ku/q[0|(O3kV*L2YE4lNki4W7C:4LED7[1tbp+7%6W#Aw2c^=@%dPiS:(BPSRh0m(Otgwwq1=w11AaLROp/m4@HqCGwNS(A-F#Rd`;llr7(@:)y^xMa%ljxre~oB8d?N:@-jQ*DyJBOuD,rh_p6oU=0,LNAhgpCLS=acw(W;~4Fxg1TK5`u:tzC`N.g0jJ}vdx}@VgKftn:q:b0rewaR%rL^THg^.p[}@c`3?|Ik)eq+WI_sv(bwVcvs-mrvs7QyIVW5),sRKW.d9O[HE?T+hu/iJk.X-n@jyK(WxR~yE*_RwC?u6vY15^XKCrfA!GfK1|R~sPdji*upbrM7f-J/8az^sqYes/NE(xI_nrOj;F=%7/JIkQ00:PbEaV/IMhq0!,qAYVYEP-m5@6W4dwGH5:Hk+o#IsT~SE3[1hYi_4ZeVl[Y(AaI1-ZY/};[o0UGpPHBkvpY0Kc+9~;J~)FEKoc0q:~X3L%qcQ0^x,-+J(8o6DVWU*4L2m-89Hnid?:U:YUd_Wbb/Vrf(//*Sy93etGsuK99AT2A~)Nu+1)FM=53gr^H|sbYi^@qIuWwmNE8iJr6R`.+~XEFt0?v_d,4EHN8xX*SLQJxk)E4m2?3l`%~b~!)Im|agE7otXy:)SI`Pr)7dQrKk%Sr9)NXm?lmJ5[E2l~02M3K_``2DM)7H*p^n!2*-:Z%[yGD^%=Bbl-6TcENu~K9x#*S)gt1LR_Fv#5_4CPD6yBXUvX:+9Kkg9Y^X5(x.V,XJV+e2}bNX5[%;=?C,FkCs5lq9/?!Xk}[u*TwReF1=/m,?Dpq%1iXwj?|0IGiC9Ia^f7%VP40W.Sg#A?.@[ZfWBxsY#rNyBQnj2*Y}6Ovt@?!_tsC=Y%k%Z5tvVNN~t6I}[tSxv8n!R5a[xMzt|H/~pfkfMSK_K*=/w^A%j|zWmI^3E3-YqC9@RcCNL@#xRHjqKLe}k)k%j6`=K+bEB,?LsD/wn/hdy?;CMabuSL`HfU):y|f,*u*#`Bxsaef-u+j7,4g@*Ok:PIyZ2l?cs8~1!P*Xpt~kVE_/L`Djzsn9Ipbl^Kp4W;OX%#2lNdaaQ:/(+S4jc%v9;m^Zejw/Zw4C!e9L*n/P|yG#xmwxadxWn,Tm2QQHY5zXE7Q/2cU2^o3:xYlQ1CK%DK`9GZalKBJiL}Bbsr87B!g@ple5(,rO!ZswC`1NZF?|lFH?s`gmrcVl*hkHDAVDdDh)/p`2_aPI72/[(CQo`?}G~bAuJred:8F*D.A0i..`ii7kT8Va,uv/2[^G0RS;H-1Ov`xd6(=-u5+dI2n.[LI.l77@Mai.BkJVQMj9w,X?rzB8`xenqt|vOD#6_?wXPt5ZIHDsr}4`Jb!k7E6T*/oT4VRO__wHRU*hcRa0feo5PYrd)yss4Y3`)cyadDQ/G)1c_%lWYa2ej^E%z_dB@,@v8;Qxo8(uST5Pj`TKRRCG~B/*-0m624eZKHOr}`=?B!6;RIx@j8Iy.m*JlLI;KR^GkVBj~q#UZ8)HvI+/Tu5`H8~+tD3z:h8(0.+ahnHTrqVn!g)U`V2RJ#4FRuFYGkos2?MEzOtt2P|1i%eORWa1(C=zQXaB?ZdIMy?B/Sh!dcX.09/Wpwwk(x)@4.Y2r/nn?xn=^w^y)%e0mkzaU=f.}1HqC+6;_xpio^G:wvz0H6j63Ql!zYCG^pc#adaVthIK#P=#frU0u5dS31BP3h!+p/zz0M=YjlU8mMEeE594*Uvb0}WAbo(9o:@5)%k4YG+5#H`:UzSC|qhkh|_Cy`s0x!Fg`Cqt?KAsDJnnUBlb:=o}ciuxIiM3_~yS:@?GX=p^1@ThPzvQQ%Zr`_i#CqYzlUGMjuuUvTrz(fMP5U@[GgO}i3X(5UTCpBPd.v=+ckb*L,d~wz!vVH7d|I!TWtou2YH_wX:y,5@AVaX5ocPk?jZFGnVHo366x9T[WRfx(#xE+SwRovKmTdIKt6c?SV#SQQ+RjgQW}d^9N^_`=Yd2_6K*QV/jY%(h2r?XjM@u4#qcwSb_?_M6GKYTgkqkk#Q5(-D;)_uxI42P(%0!Zp!EGZNz|4u;R5B}#E;b}io^TgPz}65#/A5gDh[Q?MBY|R#7N?[B*F4@Y2yw8jh`1L`j,YNAhhni6!l8^}QrO4^j6ft41F9Jrv:(sL9Rd}JKMn)~lLL2/rA!EQ,8_akfjuv`(l2-~U_;aT,o#xX:Xv15%^ImQ!un|Xa2I|MRq1,Vcr(|,4_G98hKqFxomU*QjgI8oGJ!xsF%nF/-EWT}%eScnq!B1MR5b41lnK}jbrY}-IT_?pbA-v;Q?%ik6=IA.CeXata|56o!+oZCgKer1;Z7lge;q~;N6P8N@V[tK.T.kQgg?*S(C8r4RDYQQn(8:Xj3Gd5B@gw32I^[QKfDid+H|.sZ1P+K#RL01fixaqZviS4F(eQY3P2R79ii8,(a%/7eb6X)_HjSy-e.+NNe^nTEfq939PPvQrcgi-u^|%#6Y~?FxPq2K0Ph7Aj1DG@3H`2W9@IQUm@c8:_l^sa,ptvXCZ:Wa97~;uZt/sXM=rc:UJUu__EIb5nhu3y*.PSyxv9(,X;D[9s3Z^~%(gea@LUYjounlQSz,^^BzLm,/0#DIYCD8Z6OLS@xt^Aq45m#v3!Rs(zFntXZh88tMn76}*3)InnT(h6/CF(~*iE9}SypVmI9PLpR|bAl)n?NYlo6shg0vNAS`*`UqtcN%S=CJgPg4jH(v/`swjkD4%VkI?Hcp.|oP|3~U[P.Z=RSEW7)D0hvrhXh@xzE|`t7)~tKT0?KJF;F,6Y@uZ#xq9@ScYtMt#StujWEdv(V1.Aw[8e6g|@!^lDFblhlqlSl[FFyc^T9RjEjs1a#te=rb!DN:7BhxpTzMj15wOCoyB9!|A)c(H01EjwW:*waaYsNa66WDedkx4UX*hzOn:6Y?R[:m1ESIBV~6)s1Q//YFLYusMS#t5^-=1Rt_g%2zH/O[Srxb)1XNW%xiU)_Duu(.1oo4FzSLJpaQCs1Wik:TJ9U(a`lfQI+4h5Tmp}1dr![r3MC2.*;UXg7/ql.ts,V48I@as6J[IKqEOHSkSDxTPDAfwVF!TBj3ynSQvI}b-0:z-8yN99A`)s~sVf*77+sZQmSnY.4Gcr(=#JVdKYAZHzMpcMen}6;;h?[V:|ru-v%Z2N:^cSl6AmJuo:fwMFK[0Q2WP*}178vzl-I+?0e@G/`.wY+2.SP%ry;Ww335t^qCc}@ss`*Du9rz2l8prmO%zfE0k*AZIy:phm.T)U(n}ISlAW(:.FsThu@O.2M)[b(4:6It^rwC(9nz/*DZSw8xPJ(4e}t3=f7vQ[RZsGkm4XBhvH|G)[Drz8okS=EBRxcLzZREpMmX=#_uu+Z_!x[[7=:WbMoOH-3W2bSEPqTSF7qb*`4MxlIowVr:}hd)GMo0N.3P!_@1j2i5hWCtlaEfk4YO.D-iVE+gxVH/)ZEpz,y|^e-,O;z_qv-^FUfwNO@Cbzuxwobd1;A}r[96~_l_oYafL#62d#eq5AmpR4`+ZsR2cRquM@1iUw-G~aHd:ep3HCBKX?q~^^;T4BUU?[#swHsLt4j)sM`savm|2*OlvR?-4GiFefH*#NrPjyT+ei*9k36B?9(m#Jp)@U(=%WV4Bz#0RC%HC3YsEf0z!kf,skZN09438p=Bq(ys.m^:HxSE5DDtRL`6_oh=9x[,xu)wB0dLW+x;HxHXX(YsiX[|JYJXJit?0vaCTJl[9_6L(1NJL6WhJmr5.4n*9Id,RQm49%-BP0X/9L|:@9Z#tdVn!)kUT7k+ZDaGcrQKl_FcTJmWZH*j~o),H~gE;eGRiiW[RdFqZn4cg4oTyo7M1WR[G*/YPK+l2)#[iM,Zlqp[j=AR;4p9;#0Vc|kQ1MlatxLiQ*o-D,N3j[(`9!YB.no1jMqEEHT@5((tdfOkw1Zlzm@DHA2x,q[hlLFm_#3);_RN2Ytz:JU%S8ZAkQF(yEW1~Ckhc~`5E%kaza@h49#?1vvOEOyo6V=)3f`agjIzM4k%:UNss@ZAj!q}|#43DirGI|oRKm-Ubmoa?0e;efii7gGKIGy2JflqRjYcCSDN`}0sfrgg#4oH%u_F/)m)LvzUOP6@~laq1rY`g:asWym0etb-F`Y(HfW,YkH.c`jj/2GS%4(TbO-5c%m3rhjgl9|j8#86ofZ`PuGM1AX[+UUkdN!D0jUz-c)BBa;W`GG`wPu)w3KJ}AW,7DW/V?Few5/~xyTrz-zMgiyf.M6nP190[pt`P@ZFr(;!?jt(KoKe_l|vhFN9p43BERS.aB;Q7KFLS-9P#q1K*eV!dgV7PF2r2;U8V%q-TA8AB`MIl_wvk|I3Sqnn45os5idp*`m^KbJ#dd/tH%zk[k[!xGZF.fZA(OhHkuGl_s:H:Qn.Dk8^mhqlxh0yO%Mw2B.w|Dp6@ZiEJCg~xb3di8qN^_UZnn,+jrBQ:isBN3F*|kHSrMJV,-8#q6CLIWUSK/j%lfaQ:GMHuv%FcG%GzPU2Gzo~ga[VkhWwN2)DV},l!0*,CT0GfJDO@~5Q_gU_yMi2*e)u04P.~RaC|Y875KDT[.cvH%3:OrQQZAkHlS18K`NI*C4`QMG7!!}7H;9|sV?WRLX4*YN-8V^y^+tDsCs?#I6?afEUSzD0j7q,KjsxF@r4Wq3i^q-RdgI?jYqoR4N*7BEaNliSdbN@whRSe/-%Nlgp@~+8B`HFKOPQm|8brqm2sMJGCUvMRkN/t2?iH[zIDL`##Hd=Y,n1F.cc2[*A-E4np,~|*NjBq/,GIjTZ/HvQCG,X05Mn?z6#+WUv-*3)UY@6re4o8P5dGHc/;;}P8aw`nP/XajLU-:Z4I+n:`1B40h,Q9b@UH1q/O%Odhwl4:K0fSh/2nmWsCnGT9tfwl5rELfF*cAsnJ*;qHKrK3.JiO_.lACxZ;XbN!h?ce@8L(tKQ:HC1XTqRT9GhmSYk:x4a^bc%V5wvhu9~KC;o9j6d?q}B?(GEq=D*V:sLrUB!0It6vN=pm*rFLyx!K1xAh7.-*.YuWP}@zSpq%}UY/(cjK_;Ijq5eWF.}5(@IIjyl6:~GLLLbTARY|^N)%A72uuM=w6r3[Pft9NMH2}PF%/@o5;PS+Q/i9zTEI*/L^A^gQ2xX5IpmT^55*ueQA`S+wm~AHDG8=f`IucVSV.^hRq_#X9}wbMqE?0[Vi+JvWUnm(Yf?!IGF1~Kl1valR!3,j36@e!%!x83HTY3+ybecSIpaMT8jUK~[8roQ/v!x^-3bKex}ccTWs:U8aY}yQ*@sVu/SE:(Z-yu.Jzb+/M_Zd2V|cC:D+!0EEK#wx[0?Dh8^NgS3oKA+!j:dgnKo7vmRLdFLmY,KuM@3h4SLonM(ozvx^mw/;_tUm.^)utyD}M;S+c^De5DKstPa@LUUKUPT:Z#ChLn^*#=fIl@}I#)WJoB;#JR%S/Ze3+|A+V-KfC|-nxr|OaRCF5*V2NRD8FfU_9fz[a:C24Fn!p_:I8|sB,HU,%PJAQ9e:Y/f3fL0d2IW7x:ogVbVS|O@=pm};Ws.CE`Xp7!|*zjhp)k@Xn4sADNy/y4(o;t;+yS5-XlMFg-tPun./O}BA!euS~g`SI8Ot1=S)u;YU|iwza,_(jPv,vYw|+iVm+r@R)!vLd:`%%V;umP%Zyf6SE.q}[zFN=RGc[h0k=d7oTUI!-9uF`G#Vdoq(C0PGm*Z6,kdL7PR0|VV4}our`^8r/`P2VQ3O%bZ43t:;!a,5G*PZLcrhNZ))K0q7I8U!-G-,kjl+h*_wZ%#c(WukA#jGVa7*Xv,zZ_a-@g}XgIa2}D4B(;`+V,!Y;:fRiZRFiZ!KZvRZ-y?HZpGGy2bv9?mKaIsxC@3gRVMTHQ?zhBgYze5Q9Huj[tAJ*J#|:K(MlnrC~DGir1*j#l`B!JG*u|Hw8tFi)g^#En}lN;aZY9+lr8G5*kyEhB%tXB#f+laj[!kaY(X9N6EDs^kZ#}V+O|Tlo:/MqRW-Y:+.uyH#1hpHaf[zgl:O0K+@L3k6yevnONJwM~qQ}awvwy#)q:zLnXR6-(W|hY,HI:K=G|ONgO7x+tdk+^9;._sqDwd-%@xG:yjOohq4^-d5hQ8up2?QjmyUfm3zj3rGfYf:uOqZl,6lPQn4i~p+5``0PLm!;tCdpI%yT9MQBX|Am=c3sBuL!:;/Pw[~#V5Gb#PjlCW.q0v,v.%nsB2IqQU%`Pg}QaFM+X519*)CXxY3T;S7AofJBHb)^0.dIMduAGTj0i.RAgiuGtxgQO`=l@E`:xKC21sXm-!^mo*EpEWV=9w4PO|77M~oH79;AQU7i3^KSKCr(G(.lWV:`H3s=V::SyQdjd%jhwuoX/E7!VuzYYrbu|boIIa*e;tEgV(~qEj83lXCovBElz@0BjQ|t?1r!KGLGlb@C`6:ZXaJcYB1+%a/dcMH8aqfE5^f/drj;7/LkrEFdjHE@W_euG=qoc_I53d(B2UI4r!8cmle~PRLpPR5UAb!y-([J%zI(4-YJ^Sc-h*Bm66D63RxTjl+;kz}AWx^ZynVE9bAlX=W99gzevIVQ8a}wi^0DEz8bXGUJPF1IEh.Q8d*FHYbaigLSmK-?-XZ-m.@Hb*3`kK4F)/I|.-`qm6hTpR7}W-1KABFC=tF3tHqMQVGED`IiyIm-OjH#ujA0!sm[L/Jv4PVPJNyyd5@:AH8k/|ik(9[8D^-.S44;+m`@`K.g3xw,Q%#|/Th|21)JWYwt_q[R;NT*_^!WGpcbFVMxAOh`m3s-Q35aPT0D_^W5lf=siJ(139aJQ+0SM,#RRI(f/EO6.^bH~:z?hW;NfShY/r*CgdROZ8(z=*;fw=)h6yi~l(IN*xMXGK:i4-4iN+S-dz9K[jw5b-UIP%hCvwA~Jj5d%9x%8sIc*0;O+5(^mrr-([q(wC!.lOxDP-kif7yO0Wt;_X((7o[..p^.1eI0IXTFX[CKbFj}B=?zscR+^(R|P3C5c;6XhwWMoK@|PqP,%[OsjzLk!2Xg9%t4`u6rfBbUIvNBLIFqg5=)eRX~g#TWAo6(4|.#Qln/8+R?uQl=VG5BH|Ny@MS,XxgTvX:O!oU7I?;Wo.j[7hfeQ?tx,Xn%x-PY@gz|@Yh.-#d*SJ5!;(wYMq)?bpC5!(^I)V`FJsRYlEKG+4k:tu[Q-A~Q?~9;2j-RX47y6FSU!V2V!-g!JSZJ46%X0xj6vwS9!g3,c`/=7dG/jbSbD:+eWAbA,w`n|Ktps;tZLr4eb`h;*Rw(05ym5Hr=Gtu.8yzAF%%lzs:4QDH,Z|:#,T-8UF66Fqk=tT-vX(a)5a,ZmapNQFCeE6y+g=Q9gk/~F,Bb[g!tv,djX1o_c0J~EA/tb`*DG@6rUn)n9usm8Trs,/c9~[DMaa13/2,_i2elkw%;V,7IQN^I6X_-oM)`,Jarr|mVH;[_4M56vnJF*!4%y*tBt1F}o|#^5?qweOT-wciWRY[9qQ@KBv(`.!9=Rk*k6PocR5sh|,B,V14DRdfk5f~X%Ue5O*hX|=m}RYNBUm+A#%m2WEo+R!0%W!(M^h1S%Gn-1N}boKk=7de)Ox@h8(WZ4Q*KI4DZH=;b}E:M=!y[*w|BZRm_g1nnUzh5!ovqx*oy6qrv~AYD)q%pt7M}ZY2:A5/M`cXSekhvCy-h_p|@}z`1wkY0CpA()I|Q*pLy5MJ*KAT2jTuf*~LC}6hL362NHs)qA6g74`3ezg,UwG,qn.nXg^(`xZ}A(S45@hP,RJ;q|8*}.sfqQrVqyA9,N9)0#(tNcKL%mNh4m8zXQy2Oy[gDe!HtZ2.^(B[Ifn#WmTZR6v/x~f|^oDU|?TSJ/iJtN7XqhD13rGaOotPP,EK:BA~=%(-j#2#;gQsmN2?9WQeM!!WM`rrz8[uq4IS|L:Wf2m[C8U9etqhS|;,.JTeA?mV.jhX;_k|7KNc3_iZ#W2ScHtdlpAS5G_QM(AqLFE`iZZN[WinNlIu9BK}LrC.HAI+7b62r8EbU^Z`ieG[cjcO)63WN@S^@WZ)EQD8cJty}4w,A%1*_#sqaTdj7%}58slE,|wxds/:k,TX%F[#*;BYw|8vwt=NnR(-x8xc,!t#+ikw.19aAzM+Mnc3Y9x1RVNclB/q`EkaY9Vl3^W})epSE;~}!20XcE+*Gl/Ya*!W*9L.)/K#2#SbSN4SC:iB[f#g)3ejQFm0N`#y9:V%-NPACx1-7M?^18xEc}WOFmdJSzNjOfO:+eRM_-t_!2=a^_euWXKfti,N(9EW^J36[3I}DO=@q;pNO:[XaU6`-=P?2vRLuXd3?sJ^x=}U7U,jzRX^g7!c2En/qA!yf[RVQ:tb+p*!t)rHQ7.*[/gwPr+p-+Ph[ekk.KktqWzZ~6.+nVGgo/*;KAOuM@i10=P4@bbb2cl1a^aNZN7~KUpfi#m:55ahdp7YxNDTxAP4[Q^5CzzqHq3O2!p6vjiiN;R8)Of[=#RtcOw#V#[j16*X`Vs(as;m1._I.m=o^kg7%e[89w,e3q.,2rx.P_}QA7Ku2fOb2x#(9O8g9sU.Y8}ib@^jd)V4g-N5eehcXlJ.70q9)?@RDJwDT;zBf+eJ+rVuD8N~)xmDw-H7XlRIv37Dt~V2KfGWEN}#_[=8^7a=~83,!CM^SnY/l=|PyQXn2I.ZLEfXfrW%0)3#mcBkZqPMlNlfHZ1FKMI@2R1u:=ny6}#iXp03OWP7;#+I!|qw*(^eqH+_nAm9IIu78.74%9HAG8#H#_}CJ@Ty7_B4FGDj37.jDo~Lq?veH1L@_v[(O^HK4ZTB?_@aX%CW3*Gkar:Z=|~+`LlXYEr*HcVj1*)ZGZ`VMGp+IKQn4|0-B91hm1)T0Gc)vSM,w(0fzk(N._?!cDR,OlV+fe?2%Zkf5iP8:*hvAt8Gz4Ft(c(43rLK}Yo`b!j1%3ayCJw*vMjMbZZIH^[rx2=1AGn#JxL9u+0l~o_w:i/03R*;3/kCKAF22P5BydH`ydX*J9!BD=,/eLi3Ag18bp/Jh(tMp_+S8RcJ%Qj+H.tmB.jB?@c=hoXB`YH7^MtJ;u`B(mB/p5IPN!FBSO)DW*eahGmuFpt._`^p|k_Oe:ZuGIR++Ap8ap}9b|*!;~IKm_lCHpr0GFIepxs,8;R?+_E1hinMN)lK@8a%3T9.~h7Rsdv8dL%I=U%LG?3R9W@Qvx6oQb~gErqApNIHR?J`aMzqXpwc^r-tY;}cUUHGL6:1h5l!7#3sOfo7_qEFNlf,Xy.:-=S}_*d@56o^z+i#1R8BJ*%-ng3tFFe2ev6e(9AOKTcF3cozXAF+(dSHX1jdS(W2XwjxVvWH|E_QQ3|t}Vt#C1._9RAxjTB-~2sWXfjD=Lx/8`ArzW)HPQ-X;5ZtlKaK:v5J5M7[JZ4Z=nxc=XI_)2%xPvWKm3Fdp:MwPv-c1Z/2|XD)3%vi(`y^cqmPr*wwfy:zo|bjcySiUlkI`+!In%-:/*j,E-PMV#D)YRDWtfaMh+OV9KC3P7jtn_h9H}M:O^XiO4BvDW/hKA%ck[6Hopgy.bO?,ES}_T~3|BQ+Z1ZtCZ1TvAVReM`P0}wQ3k(-)=JlJOJ1ROzVC:j1qRimvn272CvY~h?3JIsTBU6NvXw/I`fsJk)+9(M8-I=X.L/-7j.N3wBK~+l)R=ipjgK^X^k1fbSjM(TwJ~etfFH:DIp3D=0eOFIbI14OglSbjx5nDr0zr%JP:L!^K;Bjd[/^rHdK7hDjc}v[xeN.J}0iHMsPvlaqEj:g7UktLXcuw2o@A5=DD6aak=bgcP39mn~YWzixU+-I!cNdBCC,ru()RQaA^pj!O./`BTb}6pMd5OmzZnNoYRQSHkP!5,rwv2MU|Dr#~|8~N[QlgBDA9hO5~)e,PBQMk)5%-g0)yNv0G/3G+b#9GdZJll3g-_jWQ[gVH_Svq^,)*Dw}3JQLZLIF5zg58)Z*kS=zZMQ^+M:PmVOWnY7dkWDxSm!HZEm3VoXN6=)4mH~4aRrUOVdF#`,[7m;X_8Gu[KpERTd?(KfbU[V7Xd8oke4g:i,G//AR`XYjqrk4pYz%x4)f7Vf;5.e#::v*y9(0X~#OmC(IR+,u-WM|Yr:jG2Ia;)dcd3oY0^g,,Kg8(exaITlgYuNQ%16}e7mhfKYpljeL|Lhm!4/fKADoRy*IIb#j#FI#4bmc^xIcp*Es^_f?K3Mi}Q_U%qf`.8eup/bpL([tZfeo:%5:yWU5K%*h5}hd;254k}mIQ,8a/c1:08[IxH}H?m1RhDKvISU;Q=NWXIDY[RUTes)7Vg;NXvEhT!P@TAB*v=-@NX@IbrKpF46TSTC}o8T)Ead.mJbFP#aPDCj6GL)?:9(5kU8=(b/4SMFXkYyXQ4:wMlxv7RRmQp1E4?|0|AopWI0b,o7g*Xg=smH/LKOAvFam%`Ulv-Nz+3[[rH(K4oZ[;n@q`oj6(+UKP4q0*TwBH?Kuj%EDPDPcg,WMC(B)a`|D}LeJg#wo0^XH@NWkC+i:lwWrp,jdza[VgNg0(6Um=oo_+2UJ,Gp77exheprEX19I%QgDJY|tpm;*102Is;WBS|l0k;a_IA`KGlg?l8pON+Cq=|*Lke=S91wID-3W)Jk9eyBvkVLa9Q#~S/X5SYAnD^fa(2X;s3^mm9550}/j#z5VMN|%H=xE8E_H18E=3Dqav_w([n*H4;sXB%s`10zON?}zfE9F`zct5r^)9p_d3othhkHCAQzQj2Ps;5e`piWbKzF-)T)t#S;/la;,mv/uM(ElY?Y4i1)T0M4GO8Q?:E(3%;2-_NinmP8Vwz06l8wwgBEC);I0oeI:PJ8t4ziw(1:0Sr3At/q(ADQXEH6md9ge-x=K}wjuLCm7~6[9?J52wV3[B)mTaJvv?GLri3VP;vLGfeoy[GIQj(eRmqpGkBzQi^z%@R=WpQ*Tb_3UtFM2,BGlq/Pbu5sT`0bceBxzuW8E:,Emu92}Y#qAE%X;sZyKs!~-bVGw921eR7*WoQ|J4q:TxMmIpg9Yd)CK@jR*C:j1ptJDVQ9ioKn55#`YYwhgEmo_jnybM!_.e.`u+3b)|:EM2w8gJ}~tP)67r~T(Y/zJJe^*wK`=Ib%7NCy4nX|z`od2JLdsh)}JAPyP@.n^u8+iQdE[EpiS@4L.wZpv;OA|K*F#FR;T`sQ[H_wuH[6;)Mi6@@3g(.fJfX3G~oKNeV?gn^S|1bC`~q8uuuRr=ey7|~Tejs[OG8TJFSE}H0mHP10WEv2lL/O)`=fYERf.GY9VDVUfdbm`}^RM,yU#v2wYs5X?)R6+[}t23A#4@@ZRBg@(1DZi:_B@}h.oR=k/v#URX:c_-Sc-svU3PA,MlL}Jmz7:pE2LSR=B~n6%4gw!|f!L,k.GC0d614:GNhL!_!3a[qKdv+;hec4dtpx,:6A~2AkqJQ34HXk8Mv.,aQ,Qq2tup}%%oM9NK?DIprKk*HNDV|di.bOn9~t}Mg2/l`HufZX^XFB2A3`AgWpQn7-X8vvSuRLQDnog(7Cybbz8HMmDg*8BH,X#+Oi^htrI`UUv^/*},[k)OofXTcVAg=|69yw)4?;[^/PoRZkxH-d`aKT2rf!}:PbuRvbjJY}C`A?,7x?XQ.SLea@=0C6A99MN3CyqiAmsqe2.3knJ?oOE4.EvR-QJuNj@-HH%Re#lKHn0R#zD}+h.LUVRlm=~e}0~O3LfE(AJh2!9`ZaFkcNqmX%By`rRC!A5IAc%[[rsm`,JR*g0d3A;0kw=Y6bUJP51p8gU#MZSw8d#Vcr:j8O`?KbSF^:P1BtN:Hb|Ee;z=HbcTLHqi|/e64R+2kwaFBnt=iV:|IHv,/+u5V~}swc:R398saGWEg_(SvpPnB`noYe_DJ|6+BL8`1.zSLm:k4fq6lU|ijt}Vf(EGyRH_CEWC);,8YoHzDhjHmC25F~86;Ywk)|R72!bI=pnxd?S^^S?f[wz_WGRr4p.8M?V26znkV+zn0,GS8nW9vwNQwfADWD=Cl/EGQ|2?_e!_;??:2!@8.;54/6iG(dyfy2TuI+[(+ZUkOVwmlZI)V9[8@v;Rx4Qdy;E75vi~*.W3J8PL+XRt5wwm*W0_hVR:~zh|+pw^u8Db)73|W2blpT7WhBRQR3L6+e#Q_j,F}%l59lg/U6^R-=#A0Jb!j-*f;jpwLWkYGb:lpoJGmzisn,iB--w0z~G5HO+4x+OddSDllvzBl0T9Vn(lw)HEKn9pHC^0?vzt5..1Ws}~,sI,8Y_5zXP[HGvD)Sh;+IDwYiY*SNpxYf%cWI!2j[uM`G#X}N[j%!l`7V:M:QU^UHKcs4:6P(sMlq)}(:a)lFl-Dgdi,`f(S+DGh|:Oq:yOE5().fNU~%)4k6Hi[8k;q:BI}Ig,?JOQkoOUO!XBvfddGIe6f/,G8Cc934/xte7,N(XUpY^QK*YV^V#HXa4yGYwCkccK5Dtgoa((8Lc!3Kz4C`B/,tZIIrxcK*+sM7!8;!HL,Q(f8hN[TpKLAaM0+AHf1sl%Z,abk.J}7qWa.h-T7EiXTr5VNp7^(RCN_=FIXCw#@:N9-ZFpkFr`m5Y=hJMJ=bx7*3jO%SD+D0Z135EUHOFd.++ocT8yY177?2Yrwz:E,cXnpj-hn:Y.bGQ6-GRLt[*WjPM_:rKxyJGvK140L%cgw[MdH8-DY9=pdb_8rqV50[(1qBY=??x1:6a*MNsOrBd3;pM,^br96(E,4[6pH8.Zgt4g2ETSO.9*x0R6@.Dp/oWn+fNDnuPGQJkRI`5^YJAo!R|xS0-XcU`h/?1XG9oH1dBo#nja)U=@8;oDJagb@pj`@Hd.s@q||wC*|yM9=3eX+#GQ;o*Hz7!f_HaJb}/j2b2vkdhNoSQI+AGO4k-?oOG^:,1W;8.RaH2!%FGf[z(XTRLj;hMB%w@eUER}2n,T@Hir_K_EC*vI/kze7Be@}bh#QYUz9z/8)^sM7m:me@Gy`NTV@hOaa(c*ei,VcNAW#J`O487wL=aJ}G~zTw5kw-;/`::av;,ND5CKe7B2ZCL0s%:_4Jj2f9qHfP_.A7#.Se)J9Z2:`J?z!:C!YX*P/5ZjxW23HNOTF+AreqD_R4f=Tf2vdNl!4ur-Cw}L@-ck0%ga8%bWV%;X}h^-+SNRF1_)0MpUsBT:jv!s?FXV9iU50C[@4iz:GoqISPVwBPfSpGolW`,UY(_`^5D%NPW;1Ni^YbU_n@eg2%.ZU718UvWE}=fHaN[dgeHWq3A*e!K,h5#Y6H6FfU.2EJQ;^J!ZzfA[3PL8|da;)H+?Lg25PJ3Q995v^zxciJV2dyLEnOr!j*+7!h-NU)ql1.SfM0.Yf984/l#n^pm0l,x^5rryPMaw1H?:q}CRxqLP5+WSCU.WSH%WjkYY2HBe~(n`f#Djgh4C_:#@Pk[Uy_4QP7NB%cwklQ%_lh-:!oW_awPk)aQ(`a3||z%leefz`gEe|(3L?0*b*JB0ZBKt4Pi=upBD[0|9Fa}d@6h@^[T4TtlQ1XXFqhzVT3zMCb)fU5X4Koh|99w(qYQwLJY[r_Eg6;nz?7HDXy+cBI?GYLbWrpBjZE+YmER2YndRO[cPAqFGSvP2A*I@?f_U:ylmL:R!~ghj`O5m+jL4-zy%pdi5%D.Mgj!Yw^RcoC,Gc:^(~!AYc~v53f)Dl-!yKJK5XvmHU?YvC@BrmntPA86^tPL6.G4s.7BCJ6Q*T[0t=q4Ni=K!qo@OAz^^tfedGB1XV*jXz@xL++mc*HhYB)MNQkSi2dVU5~dJJdFnNoA[r3gJT}MaUbqU^s9(tDIGsk%Vbc|59=iq|6u[H6qK_83__IB(Ns`M6-ZD8L.u5UfS9FXLLsF|ngnQIh-6w71d5O(nFbJhw1?pO9_QEGpB=:gh;kq`S6JfMXd0ZiRwa=hV:Ccv=v)mFR)z0Bzrh^[j[Cd3yESl6[N}h=Ab_R)BxH[XFe^zSc/r,pd3_kFA(Q)W^K9|)f5dU/=dP!`vFOET,k5fjamAz2+pTqN5LcI;k#Ip#6A4[6gDy2uM`z9oT%7o+F-(OJLr~D8jt9snpmGx5`QcZn.lN1/!.6;w*q};KA?%UE@}uHP`JRWMF)TyV*f4[bNL4gadk`MQABY_Zf5U}}ae-+8@BXvf.!4(E*+l1VhxVDOU_cZ;0px,CsgI~6hZ1cVG?u|zHVRBY=o4+EB/^|nPvk==CXwgX#U#u,!9^65RRK)RQ!r4;5mFQ-3=FXi48sZ/K|Lrw.T^thsl`wBI?,v~5hFqMIf#lFVa#+K+e_a%fM^1BLOmp=pB:2)Dk3C_nHk#w_eO#ODn[scovwp^.9y4i#V}DMg,qIiddTP^h-%o:MmF_[U0.iVNMN8NMq~KnAdd`=7Dx!HV4xx97#R}4GRhkkCFXw@ywOcuN+B%YJV+dc7z93mpA-T~.+sJyVPCwonhg;q(Yx-,s4hHm%oB5|o3N!T;ZmE^S*wyjq=[}`qJ;%6tSOKIKs;r_7KA5+ag7018c8~OexPxKk?FV.eQgT~48pZT(c**P03Ez}vQzp0PfMO)b54RTNIobJlz[!Bk`[vu/_K,O6pE2dt@v#fK@(L:6*R!7QkxsY6;WMpXPh_C.|}+lp!.T9GXM-`XIp}h_8XtGi[bM6@ZpK?xCKCDL_|QQ/sZLZ8uzsM;QSxaJ-B*dj+u#rlgLNRI-ZfxmI-Jb`a_`i^qlzeP/piz:,/iu*+oe~Q3Wkq5g5D.f:sF|SQVKD52PH)6L5%Nl_Z)K2uhU=vIf).K%^wr5iyL6LDpp/LV%^NG-D-dv#=u+3is70:qs`Fde~-6(Wr}9FjT4`nPEYO!YbSx#sT9nK*UyH3JVbs)A85~*n8uejA.*}^}=F0FmwiDF3C`QdeKw)=)r~JhzG_qqzk[eKQCF9VIg?Tb=M?(637U!b!B#:GQ~`IhzSTGk`=C;V-~?MN=/}?6qXHPrIaL7TecrwiRAkq4VXUUVCnyaAFf=9fXJbwH#^EM`1IR!;GYQQeU6Q2/@AXFKYiNt3#d;-hu8;?L9,/GP%|Y2)JRj076C1Kp4CI8WjxUob/v)3PgDU,@q)}A.AmH;higkAMJPcbUOrO9P*Y6QQ1b-D4%5%q`jf=TPqhA%[cfmxE1UWmkNM2y_kBPJoY;Zfo:i7:o%He3I2,_}#S~RWgqSiz376%9(-YW=qpJX9iG9H3Df,8RaRoW))1qXpresokF6s47?:Y0Y;z/J8pU@g0^csA6#VJeXZT3Q6FfK#-p#Jqw:Wh1N)R-VUsSVHuCKiB8ifOv9S1zBC`^ZL+n51Y[m:kjc)3k%-@y`#oK04|?bI)wMudw|r.)z2Bn:c}jgr=ekgh4GOmnk99|3ax,s-ICF+E4j9zRbl1^|,JsvrcGvhbak=!28m!`@f0D%nlxY^,/`-b!nPH57B`Mkiq8_wc/tgJ#h}+j`L%g.gfT%2vM-fzv}Rkb32F=[+|+~UNaYrI2eCuJz=grPaLF09nvy[KcUPG?UoWA=+j%L#rQzHy[WIru^J6M28b^m;}nq|Mk*fjv~M},JT~CKU@Bop1(geBWhrX.:+U8NboIwHC#VHKyDA[e,_f3!ltkhf#DHlq5jIEb)J7*6#T|QyFluHArWiq!j=|7k4x_lij=y4pbiF:2how5,awy7wc?y^`I@Aw@+t-xPhLBBtx|Iw`YKECSMkp*jNjPI#Oc[,Q0s9||,CnFK?ZC8fG2;iPO`Vpoe?.VBRo`;8%ba`t,-Z*dp[,?9iMp,[KgmLtWm:aN5uTz(pJdEyTXM5JIn19LZJPu^.RuoR)KSJi-(2;s1!DX_^MHM1k`y0jbO@wcRi=SxszitYNm(C5==;eCWOO[-xsP,8`;b4hAixd92m_yo1F1IleVqa)Azpn+?mP~39/#5?0UnTh/e-:`hg0x;xR0iE_#Rx6iGl_~MZUve[J2t!PJTl5DnPGCmv:|.c=VkZbP/rHKs(.9(e+xdsQ1(`[+if`V19(xHLTx,2L3m[IxyNOx:L@[J,+puCQ:A#Lx3orEEge9dVAeYe9oQ;s_45LVohS=r41nAK4pZlm@.q.QQx-uoI:~aIL@)T-QzI?0Yw)i8~j=c(+.Y+K;g@j;LflOCKN:W@}2`n(SWc-DxhqZY1SQj=1i=C+%g:;0zQNSi,DptuWxd3U18#I)X:R)XB@iJJDzIUzHI1mxzbN#:jE+IJdzYHmOz9A0ibP,DzbKUq07qa[U=GqBRu-}20bV-vDpu0(A7fAuP8`)GrJrfd/;r7`q~h`bn!8YdyhgeQ,d[=bzAs^/`|y,)+~#RXHTm?-1L5Y#m:Ckd:jKtOHHUWFk;GbifDh4An~5QzRINXL[4I,r_0=yLd=|YJEubZ`se.TT@?n2^TecOH,Fp*ZM=lu7-/ze[Q~VD51pEfnj|EKpi~7b`jhTxDi*0;J=b%`4,v)x-c:K@C!}oLKybt`AfmLOiW/(fnx=!f(B~qjF.D`M!A+(4|JOw39iNYX8,ovBXhwgHdl}C0,g|e98F;2v`uoF#lTvByqjy,y/^tz`X+YTg.9}*QVvH2D[}q1,3KWzos8F6`C`3esF([JR6BSI}Wel|mA,s??J=r87NYDgNe5sKTyGUSg%@IKchcz)!6s:!P1q97h6h:/m*bWPJe|Bn+EI:`)8PIo8fGuDmEnpgb5NH^},pVX5*nBXL1kK~2Mx1BLr/nj^/)7/C[+e3ObRL[yOS7XkAc=2GY}8Uqwzf=})-kkdv8pOBJ80?aG-l1Fk_mRvZLPKttyt0/:GMSj0z~H-*mj!5MI=,;LEO+/DJDq7R8rNiE~0u2#X2-PrL7b?i%er}vjG`2%#./iZKR[BWHY9XNil;_wn#LZ)49fnt!V[jtY3-i/hiLgrpn[PwHcy@8X_8Lk.?!Uq0q3TpPmB)5=kDiVuF}SnwqGXk5Pz96zI^:)j)4ZW3H=6Q`*N_TTj1,BLV92bXwlfgZMBh[O?,;nE=#yQ9IxU6xB=s/HNf3fM|cJ.[1m2ybT;q1}P3Mz,B[vD!.@Yqx}EaYSI3#%~d@bCJh=XN:;MTI2|KR1sZwBN_w[+(kEaKXP)KwlOMk2Ctqa.F,n|#FiA)1.lUZZpHzAStX.#2Bx:6Sk`X[#Z:(r60yEmI0TJ,y!bILhl?sPr!8Z=tM^LLt?.:%UjwUQYP!S:V^5AUz4zUIO.eC5laL7cXA^D*Va11:Bf~rD%A/;@[DaVbIdgA91`e:bX6IK=%@c`%su_0CE_U*9Nun@BY^)WJDR8Q0.WV%/,ZNsRXz^bSR+t3VtgV`/VyzGHW!z}9)6PyQAvA7yK8%|8:u=:.?(lRLl1f7dFjSgN@6-^ZbP_5(PI+gYN7ZFc1^f6Uc6fh}spF~zCA76y)@jGARF9sgcWbXp9af~6!#G4Z^uh-s}E8B^X!o(8?iABD3c58#qUv}Gb0NkZSgurA9L4zUZRbtk/=Z,ew^wg`a2!jd_shD1X9[hIBpf?SAnnwlt`UU/}lkHrkY7*`k/!~6xtouIoL.?2Y-m}KtZ;vUwOU0NOTVrBF#40!VLyoNGJV,VEN.*hLzl~mDh~V2|uvOBv+ej/:j:9nQU0}Xmf_uEYXYv^#q1S~zUeGS,Cn~3zDDDK3[?E`jOJ3pjUtR_?6S8Zj`PQ/jIY~XNK@~zq0QM%yB4A^}wl/x-:b@:=5UAVTgV|caMNm/Qy,,MULN7tR)3J;jQML_|5WkE3/KE4Bb~8zi4AwEvYSk6gYg`Rj^mrEURZwEw-ALd^3x9H^xbLDcf,fDxgg)tMO)E=C8UevlAb/ilX!wD0R)jT[(or;#2Xuj5_3mE8`gI=uKCVK@hl(x`L;|_81|V`2_Nng!Y=fhMIGemPV7dU70~L6p:MmZIZzM5jd`Cp,K_no^392K7Pm;IR@DEC/ks_fG`B6!eSw:v:3=0?)_xl-zSOBJqRw0NH=5*lc6q6+h`g-.tWBF`-/_Pq@A[r,q,eT/-+0#VX#tnY1`qd2rKF`pE7p};Dp~H`~-ft@;uXUL|00e[jWJphtc_1CeO+9[kRh2P(lm,KB?T=I+Z`gTrgSh+z)ua!H/%i:L4IhgCjGjV3Rv^O#3XsJ[)QuE0u?:x)/`l*Q5Rnj}RMSNvFwjII#WErGT-D;GDN0GCEtNVKq,oNZMFhnK8ZyvXDU%fj?Hw6VF(}Wk%nKpBJt/8,P+b(FI/=ULDv3%%tie%5Nl8*j1v4UGe:.~4h*G9y89:adzv+Muc`|C6N.JaDpaUv@1M-i0..W3qF%kk7g8iQi[OHwuA0G=eK6?CiHc2#3m7dnX#WGSkXrtwca2FDqKNevOlw[R%k*PM3yx^iJO!5Dgp3a.=K1lwuDJhRJ6!i5YGaxY5F%1d.KQ(Y_j0)jSFN1VPBLpI0DnLOBpY.a0U.e|?n)~yumF@aA_hb%M|HJ3[?pHSz%m/x..=E`}V0_mDiN9h-h!#ftqzN^/m;oEwWFY=l[eR-br)UBkY9Q~+zfLu`?//ySV?`3#cPOf/R1!%wK;jeQA~.JIMqZ40BWUrZt9OK@4ac+TerXq9Z.F|wyKel|TTK,SbG;~`ZeiB?SSUWtkzxQ2?n4+gFGE!OS-Fv+M1H~:MR2.o3kHvA=5YYV/[@j!MzHs~zNE/Hz*[zti29e4@TTHh6E/P/PeKK=[nM`WoTywmI7*cjsK}|rGqyS?r_lKuUlx6dHM1Enx_%DvG3e2^?xB.t9:s4:n9.p500ER#5PNQ(Xk%/=d(wgpV)p49^}fdc#Ey3F%aZ;.*3ouLu4y4}=6Z%xrK@=hWoD;SxDk}sjKRFHwD#^BFC6F3ldaN!uaEfFXl#(TiA%cWlil8FacYN7HQaGmDh9_jJ|;ungyN`UWaE@Bv)uWXG%N`_K=8mDg9~(UP*W|o9%PQ;NL_)4pw^`Are?#5x*04Q7uH;ouCrO3!nBMnP0VaXL5|BCAcj}:WNEX_P)}vBGsdKxq?::5PvQzT!k-i}JGDJwHGr7JqLl8oJNf2^!(pSBo-4iPXLKwz+SPMp,XeM!6sW-[f+CQqL#tD@F:GOHvxs7Pv@,!6PKghk@t*zo6I`vx1n.WIb5hB/I4H79+}I,FEIRJSn~i2zl%C.nV@1y9Vr[Ry^(RkVSC#v61pqHYLaMn|xq~5/bZ|gbEulo@^v0Y!wKvqLW_`)p-u8M!/#ykcdf~%NQd+.;Ne~T#V8#O@fc7CSs(f(mJGR.z6l1Z(j}A4oD|Maws~hdo+0Bbwb[^/YS4Otjy[!KzAXDjhoGx%AZ,hL[E+)a@YHEPkg~AuIh:AW+Tj!|TdWaA=Vn+Z2usRGqS5PPtF}UJ%(4t0m12=q7jUKC6Aelit6jB_F@FGK.nTjAv(/%LFu:a0xB8VJYHu01Lq5Qz:o_Ub3dn+`kpmwlCp_UbnRc5-l)ifNb=xLUxZ-q/ty}b|S8MI^mELfaE=tg[W=:/ImS`#yNNT}7/kT6FFsT)vC`|0e)Oz4gxMQKPon4?jBrj3XdBC2??TWCy,QmJZ#l.qI+DuvkZFc*/!H2d)m9f3,2iRg!9CI(BvM8gHJ:1Rp[CA:@*`4(`5+@LYYB^}2284XF3H?JxV[h5}cm|+EQJEDI*UeBUzo1H#SYJae7ZE_wRJ-FPBy6=;w9^ndw8bY6gS(EVk^@2,RVmIiv#z,Upx)dbf+lwg3WNii:vw7zGJpno.PTJFiaD=QG;%f%~2fGOcK|p~*q2t559fA-sWLdDq?,)?6!%Z|C9w:hjk66ztfD~0O(l=gb2%F/.a+gDUn8x.*Mq?T*[O!zY5)j;uY,54gIj/B4z8(xn*YE.Bb.y,fzr,X-/mh3Sk_;Fez+Es6h~2x1=.JmF_S:#IC!PkX,~ciHss~@4;q%:g*K#bxwwdG@u+3J-QDW+V%4*e2sk-otfZ*f/59s6-[![cVe|us:#pu:IE-,3|-G2OHhU@Pk-`G)PVntbMHYsbL4goG8G9f^M`G}Bg,_9~#V8dlCLX1PwZxSlS1}LYaeM6rWH|co16J2A+?)vgX9Z,*z=!Izyk)=elX}}A^@ud6e=B(Wn!trXqAIEKkQ(CH~h=[WV.`*XI:_F885d.WO)*(W2=LW;=h**MzprjF.J|GP;n96AgCr|N6r%4?yB^cHv=SHB|#vwN/`aBoF;sV|sg(Sa!b3jD+(*c0zMFg_:cFjk3Ko-F1N/=Uam3FFv11NmEj|:^nm)/.vA0!EZ2o-Wv7yw6Ok:J58R6FGp6I#M*2oJ|,y8%@k2@0wBF/HAX9wC6)gF1K~(8:[}b#Um#@N|%W5y(FWs|+}vK585ziWDP3,l/94V5NbMJ[9q*l1TY5[`E[`x}tFz*f%(FKeM`vPt)RPw,s|Lx^WC`TL1gk2DaXZKKZ6ogdsx/-j6`qU|`tSdRfaC;bDQs4_F6},?:#5yrk`fV/uh^4hIKenc.I^m8eK/(ncQC:!4VGTMT=(`51(ukwFk~rp0N+O5M;uj#}r_,K-P9p*/t5O93yKqV%uubUIB963t[Ezqg^.GvHl3OehBif`HRh5dok`Nf7`,lM:m23zsW[Wamk.aQ^d,W5E-t*iIQ7dpK.?^S:uEPC?pp=A`nWu=VV^Hzzn;17n%0m#*Gi4|p9+XmCIFI|8v-FZ/ES,iTG_#1la!0idR2m;}Ut,}ol?k+TU*Hi6c3=eIT~6zkk(_|PAxrF8Z8Yj%XxyM-4AeF+IEG)R/B+/M.^Gqq5ZTxZ%TWPz-xGy~-bI?MXcE%o~F1iH`~RXa_N/dNUXf*o[;YZ~YZ_NsF_x9l`GxdZZkM-3faKo2zLeUdu#)@Kce*C7Z9s354Bi6s%KYKlQ65[^/apn?KWsZ?r+*qD(D,`Jl%yRhFnAL`-(#p3E?j+2m~f_%Wc=5wfL5iHH9f?W#)!6NmH-3FMn8Yr0w(q,?p#s:P0mWhtX2`maBq2#gBu;O|ShscQS7[_#?cX8XUZEEE6Vh!0i@lt#cm^cryGIE^knxwdfz0bHd4*crm0~fK5[nCzz,sh)t^)RkT(PIwg;D8/9hME.;WEun1ls^!YoeS6u;LzGYP*UNswkNI1@7#1bA*ljWysl;p#!E.OeNv9C^Q6D0/L2G2VD9U7Ahi65*38z1+Z5F89hX0f``#MHXA_c0psl5)%5cMxcH}YKx?JTXF`On7OR,(`4DDcSYEdbtKQ4QJ*CvwDXMF4m!G9mq0XN;7#tx,%u(W!yO.GR4T`C!n89hPv@Q08h9VkKXI}!~bQAiOA(2*v@j-)SBKA?Hfkx5F2Hho0VMd*2yX9U+6+Su62o%cYA6)=;EeESrcI~U!s=G}1):nc0j+k@@yB,`MQLv:@lqjh|)/0z9e!/M}EW).:Pa~rMeYhcecuM-`4M(#DZGv._g^^!5)s*s?jl`aZwu7=4;5ca-3heN5.`-AVDk;x+s-yq@5L!T#44=FJW=i.JgK44-_@,%cbHqJ~?c).tT*t}6Rv`.:}pw[Q8HhL}Meg?B[EnD[SyZD.!+Hgogr=g}8:Z6,VP9w,TJ,}dYRsqife3`0Jw1bId(Hu5`x06ZDzQi~I_k0;-roR)__VhTXKp#7|%:6irUc%?[x`V3w@7TTm^;95_XY0H7r|mKm9%9M.ni2^l8zFuK3_czbC=rs}jJ%6yl7:5wwlb6~jcu=k/yIH%al^d?E`kP-HRD5x1QH@[H47R^vcg7oe8y,s!Pzl19FUq2rD6spSro/aAeDw`T0(;aP?(c?Hxz+^LN/WMJ!fnyK[M,B9y+rreLH:VqrO?k!KHK@o:_*W@yao+kQOunBtZKP7@Kxe2Ge#QmV2VmC14Ufyz?%^SV.qmk:7ynYDRiOzzc)~n.bsYY~t~dU7bQNn:oYyC::YcVa5srj!Kpwvxi!?O/CnA6NMdJl3*%Tu*~2h,SDVob=Hg)xrC?!3|dY!Rt=;W(J#xXeKu}h=dT;s42i:9to::=q|},21-*(e:6a(FYe^9U1(8%yiWvXjo!~HqBzRHFS};R[XqI,INeIX%J@?vdsiu%6BspTSGeWGUkT`Bze3iAFci+#@ey29Eo}Aa4G%%Jo5+s2pNF05zhDfu)*z)GK+=~ojd6agjCn?P;ozZC7LX~l)k}:Y0/f5~2;wN)HId6o%tuL:pb-zo~U:lNhm1zkLss,kY:WEZIcKKr,mQNt-qoJ`p=bCt%ags?Qe-2-28}lica|mCAd-@t.G`.bzTDZ?4Men`jXTHKM-OT1vc0fy~G,gI,YYrzBF:dHKPC`#aXACM0*Au@RrXKPgxNI9X`PY@-4rQ~u=cT[8*3bpmkn,,x4MQ7Fw,`(?iz7QJNvoZ+A(JmJ8L%^95v^*oSqvejgE,;55YF:Yt)CS3UoK23o~!oo_=tsh==3P(V;HKptn%[Oe;bCL)IFY;i;G6KuU79zBlgZtQ/HlO(/*mkK`agins1~9bWP~OwMOxKUEaV.i9nU0!m**CChQP6BRjxCfx.;,,/DliuB,?cB3jZ+fW^#:/Fc58*|V8yaful^dOF8#![ZBD20+wa`%68^M)pG.4xy#kKXLKOauAQT_AigU[Cz_7q+(2o3Sv-0ZYhh-`r5U_ih0@2.0Zh^bhZlh-OKRvWrLEPdF~nJ9Y;@m+d}Xi=B.Z~vbL2B!6Drsl~ploFyxa_IqL6^pB_`5x_7K)DNXIp^84s|zL2+zSFK:WMwA!4tP0(Zk-R2sXb}:Ic8H:GA[,47SL4/^@Gp9??u*B=O/egMP*KEJeqCcIbe94/[QInK)|[)ij/E5odKhDikzmZ+sO.H.wa!K;Y6iX~5r_sB;-c24H`;-NzWD~W:sGrPQozQj*chXVy9Njh7/g;xhwjrpL)Q-NWAD#zuXN.gp![O8Ay*NxgLv2)3V70h,i1[4NYzYU4GxB(E|@je^ba|_R*s[:4_pxV0^wek,!MD;wiz!^3_;7Fiijox0Putf7WlOL-_Li|_,qrA#q3BvQuH4uz-W70eoleuFN6oB[3cetf(=In*AoS}yXir79=O/JHGBxvY*|}vjkL8Qc?6sDaVA|rkmbH?=N=JUxx9!pk!b+HlSv/DOk~^*weub[=p)4@B#=96Abcy}d`~m#|MB,M^eLZ~xE61NkBClSDs-F|YasktoV7Gg/j+~=@u/iUXiy*-Gu+RD6Q_GYp0Jr=ObQ0T(cVpN?.0i4E/BHkCb#jt(E9Z%b-=*@(g08(cJ[@(`PbdB8^u)[M|)(d87k6HfEgo#kCRC#`YxKVjYJDdl~PBuN1H+g2[XlY+f5+^CN|WXxnejg6Bq!t2!v%.;TjJ;7)[WIdX9?5JBPRkn:0/jC@li:5h:ilF#uakVj`h1Vx:EB!24o3lFK`~;.2P,dsm(P`TP.d_m^2PHtD=6hNpJ@w=X[MRe7E[89pz0qu}oNdRgA!+6FXZDQ:^K#`Ln/C^^#ZEVQDEcSKyv!fLA%c1u@iwIo^/#gyjlg9up/2?67o!#HvcN,7hGcfPsz?0Wn2;+~*MK-2+A0ps}Avd8do#E~bvXn#Ys;2E7Do?b,)SfCIA^g6/go3xRAl?bZPBn/C|wDCPO*T.`R(AP3`pyGiW67|j=@9}^)BPq`Im9t3(fUj~~enl*ZK*EwFLJ9}+oI+.-Zj|rr!Om)RDsvYZ;GI6=(iWDFei:0(xFF;WA/D@*ojzZM^8=LKn9M^;^R%6HaYhTH+FinNKH^2.J@O9Y2Kq)QA%cVm5(ueDXo*TGDLQCYAXhT!X(GjgfgoT8LC~YcCXt#MV1=q=lBuGFh8hEVSFY*LqGu2dNL:7:G=#_=vL4#-?K^M-/Oq(SNKW7-Bxzxlc:-`3j.PaYiXgz,3hy?7+=?lgaen*;F(+Z1NDic^UAujVB2pd1LOT1*Tn_R5rtSqS1SK3v)SOnC=*1qRUXHEki%6l#%P5*z#W9-6!E^(K?^0pYQ=H-9+tHZ68w-uL=re(tQ6Z.[Y,t|p_+FBHt#ok68r3?fMjs7^2.:hp!+fnJ*wrL@!R1t*L3ngWOqXMzi^Ip3tHh2=#L,r#mZ_Ms2ys+`qNXNGP~H5u*n`l8)U_di#59KZxWVBKJ|LhDz6NklcF^zxssY[vp-LZbW5e#n9yO!}!O2x|xUJ%?OZ%W+l7knV(TVRjI1}0HzB2-AJI[1p[:8pkNgST-^/Lq=%@[3:BqCGdfl8(ZIvrmUzPxQ,jEio#3BVE)ntF35tU=?lE2N7+q!82y2cgf1b,ok(x~oq7cyoqBD9u:I!Q+E%E*lxH;@}.pe*5wW5k|9,#W.+YLP@IN93G!`Ca~`T%Jv~@5aZ)DI*i(R(M[P|-fO!zsa[v:h*xmUWXD2yR~:r0nhPpOdY=jB[(d^=+Ko%YVe!`mnK}Ae4JVL[zg?.^I56akzqcl3A@2USMWREIr8(IK?Zt-ZT68zFVG(#v(zMPIog*6t?tEoc1tS|/r!rjZE=_roGG,q@HYbJ~Y^x%[m@_lZV)J[=VsVso[r*qfsP*@DgEHG9n?0mR@e^aYp5hKJ4C0FPzWNJz/*=|lppyb-LM0jl6,wq%9:JB3ur^)[y+=av4+Z7i.fEJeNlas3FA(4=0(5.6ZW?nG?Oy2hoGF!H(;Ph?MLN^5Y-iKT!r3Q1CCK/EJeD9}(fI3+(cDqIkokA_J^EDXnyH(sLdujXTPh-^D-0_9!vmDcUuE}a35|^VfdD*2lR!W5IEHGF(sW;e.=q9q6+*IKU[uNn4,g!V0FabG6tD0wI-b+[^Ibn*N(K4@!%qu,2rP_hjD~^;i};Vc[43W,OK/?Jq?@~?=XmafrXXpF0H6vY8mX8m8cLGvX=DN@3Lqq5Es!9?q``q,j*|+?A^rD/`.J3YJAzO9;24e/8*qb%S6~K:_[ZaZ_JQ;FeE?6-6X;:y5H%TJF:QY!w*/HehghjA?gPu=?i4h9VH5p.5dJ-nY5l-r5ugXj^-=g!B#A*HB@oF82.OWv.#*gh0rap!1No/NeuOUt[|IpQLs97z[t4Q,1j1-p2oUjlQ68b~ME07Q.fnMc_-4p_UPALG3lvBieh;=;sC)hO=ba0A!UVFCUXAkNt3Z(k;JRRYSLGq8)wPe?6m!=w`JZ-[n)E%0`Xl(_)YwqlRRG)*sTO^K[^;y#5Bsj7i0bc9lK^oGsP2e|9/^/S_yJjyLV6RpN/HiHA6K%Q:G5~qSGG-#gpde*+.kt9B,WpN^@UWSRAWuHgrYTwAgVL~X,?`TWG|oEh;^^XFUL9~qB0pH=o#Iiz:mdlbg27TK8NhoMfM(^DaW~(iTrYB;9bJoS*+:`8WtL2Vj5_Pp(ro(#MPHbCk}FGp~m|24k8TderJgHXb1[xyvPXhhX.ZqScga:9tX3Bp||H#UgLNvrgl}*ryRrB_9y6~AT(3`rh(h,XlN7G2YieE9l@A!Ndfu1%ef4OI;0LM%#w*,Mz//|B@3rWL:nR*ZC14(sP-7`kDIX~B!o`b3bN~o!l.Zd.DbU}Jcn!Vf+z2eET[j0IPU#q;PNm+5GY7cOCK:[?}Z2|vI_FhEQ%vCEE20Qq[M![ny|oba-+AV*DlK@#=7VyGrp0Q_w}Hka/e4[j!h_e@(FqMS@Xh;am8@E91@.p%,5jTs4z6sew+Z|,LEX?/!/0}@;!Yza*7e,p#Kbk#1!`~QdkqBVwyjPew4w(fz8?t42kJn-9T`eDW7G`[p)g,4(cj-[p#x.MhyXMmaP5m4Kc^Ydx`RsSv,z~u%Yt:MBZL~BAI@y?AXPFwr%v^L9q7nTr^HGO65dERI4W;N#Qz%:wYv0_mw^wm6WIII1/N1qweO.V}VjB5%KfyE=1abZ55I@59j6-F-gTjwB!5!9H55AFTd@tQ@i%rwKA~[TeuM!D%+uotw)CtyNEBinWk8hs)f^ZEJc9(Xp~qPr9H4bf/tPLprDGV0+6aeg7edXdg2rz(Dv_U=qJ?)A?^03Zp4Sr?!mS+w:f7Y)FPvTDbN%%gP*MAiby=@j8tGTGoU`xVnj%n7UWoDe};3Rfnb,V[k[=Ab/alf)#w}8#.[:N+*PJ_AaW,Q*R~koz~X3a17K_O(Ep/ryv|=}[TK34wbW[FlNvYRn2uwha3I1/E1dW7OUD80Makbwv|SiSotV=b9[ND0+I:-UGNMTdws)0P)^V2XQTPPt#*4^`7BayK:#%XO6qGU@3xT?+un,m)CeTM8rV;V^*1?j^#dhKR5?)tI`5(f_VGy:f19LN?G[CxVRYnV(KXfHw6M`oysECS|bm=#PEI4r`NLe(R2ekG6kAKIR)gX7@#2@8QU#V6tVWp*^Xab)7*M#1ALrv,3rpVJ~NK**e8Gp}i:Td0RBR`ApKaaUj(7w[oUiI`4KU.#z3g`!#`xP((.y%8*_jv)-d7KTX5427M.i45MgCX2#b/;Uo%YUw+=%1D;5)DM4rD0-H2#@wrwz;.YDW~md.M3KB/MJJWrMB8#J2IG?RjbD)7LKUE,W}sy^z+9UkZnhA!/jpf7Szt9NE^LwYK9U7QUYMS6s09MMH@JYV4_wlpZIqZDapn2zh_K/^3RWp.F}AxdQwYNXtB1Z(VErT?UE5o+~4[a6iy8pUOm.=f`EUlSVh1nFo9NiU*lzlPfT-KzjtSH,:_G7EYZ@-pQG1Krl8IrcdkI(h}ii3:3YT#gV`BGg-HniXHw+BJ%}EK9A,Dqv)F+;/_}Dd1R7kO6UqW.Q([H+e(sTZ[LRzn_/@XZ3pOFb5}!#=;eV%uG;)[B-8fsSxWWF@9okWp74srU!Vr@k/6sq=.EeGR0Xvj?jDHWf!;x.h#Ox_YgSv6//m2s5uwrWPVJIEDZG24~--C,_YO;k@CgQ#fgy!8OY7M4gO(zO+O:X5|R?eYSBmbw1FqPw;4i)B`@o2:F5UW[~p;Z@/zLkw_n,-;WI48@?M6g:F=/9C_#dmV+-=ppia:_Zj1/r)%EL0Uy6%lcRL=.yHRm(s_MPkZT7N9HABa}jq-*?/m-mmg^`Ti~g_kQ)yj-Tm+yHD-,hUFg#x=O?SuKYi|o+Jn|`^P}*#s7G8Tpw.r07x`X?q7k!2vjW0G=:8N%Bhx/8Q9DGl}^UUCc`SENHZLfB#Bgv;k!koKdN,W)xzIxKa1~=)s)2-V^/(7u*cU4`ww@g:jMaB^1Au)`xh+wL?/F._fa2|`JdU!7;}7f;X%5iEzU;%_^p4p2[c+VS%0g(z[g,;2q8AUuKaYyvU`4wO(j-@h6mx`?NrJfkSxxqJ0THNe5W(6?0ag2+5IPn9og`/!nxN~g5@wMqq(mF5FJu95Iw(bZ/m@2r5o?zdrl8AlktE0KJKdKqz:2gJo52)I2@Eb2:C1?-=nE~FcJTPgQQ5GQlyKSlul5ddlU(jjG:+cLRc_.abowk2ty0_g-,Mq;s4;r6IXCW2OOaFuIu;krRK2-yKL,z^TlC!eVi*?#p)LZ8!#TWb^se?I!-lq%P-@#?MbciEW?/nkcIySfvmOdQbR7-LqF5GrLAXu9Ph(^GR%N;|0ucAxBNY_J?tYNvs10QALAwNoOJPfn(s[WhdqdaU5k4tlJz)nUM/Z=O|H_yiLsPo.pmpe`Y(CnLobS[y81#:SLRyxf36aQqlIALuXbxe=Nf@W+|;XvFJ2Jz3vT1MJ63F^HlB2*OJ.;a@lYV|21)[X2=jZld27YO:iyHD.)}9=|4f+OyQ8lE*60Y}qsw}PcIj@3dJ-yd7,^Y~K9A`/5VS^w4n-|x8P:Gx?sd+_7gM~WtA#Ck!U7KkyvjCYgQ.i`Bab!zk~h/uQAMEG8gF/DZj+vR/!NkN#?Tn:UPNiFV(xb.i4ua0q7~F!+Q4^jr`qw;jxEv9ZoksF1Nuex9?yQ/?vBwAufcCGez_x^562i5!xwDgJL5B@eM7U~JDE3d2JT/MR_ASe6kh1pz1!NK3cCP4m`R8F`=jmHyKx?Xa-vfVR1EFp-RC:8J7d:K@Bb~q_+HvtnWU=I#k=6It5slIKB/`-.RS?nTnWjjcbeAJh4=qAkJg|6i@744C`e4yMdW}
        - trainstep_kfp.runtime.train
        image: python:3.12-slim
pipelineInfo:
  name: training-job
root:
  dag:
    outputs:
      artifacts:
        metrics:
          artifactSelectors:
          - outputArtifactKey: metrics
            producerSubtask: training-job
        model:
          artifactSelectors:
          - outputArtifactKey: model
            producerSubtask: training-job
        report:
          artifactSelectors:
          - outputArtifactKey: report
            producerSubtask: training-job
      parameters:
        model_uri:
          valueFromParameter:
            outputParameterKey: model_uri
            producerSubtask: training-job
        outputs:
          valueFromParameter:
            outputParameterKey: outputs
            producerSubtask: training-job
        result:
          valueFromParameter:
            outputParameterKey: result
            producerSubtask: training-job
        state:
          valueFromParameter:
            outputParameterKey: state
            producerSubtask: training-job
    tasks:
      training-job:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-training-job
        inputs:
          parameters:
            args:
              componentInputParameter: args
            backend:
              componentInputParameter: backend
            checkpoint_dir:
              componentInputParameter: checkpoint_dir
            command:
              componentInputParameter: command
            env:
              componentInputParameter: env
            gpus_per_node:
              componentInputParameter: gpus_per_node
            image:
              componentInputParameter: image
            job:
              componentInputParameter: job
            job_queue:
              componentInputParameter: job_queue
            kueue_queue:
              componentInputParameter: kueue_queue
            logs:
              componentInputParameter: logs
            max_infra_restarts:
              componentInputParameter: max_infra_restarts
            max_restarts:
              componentInputParameter: max_restarts
            name:
              componentInputParameter: name
            namespace:
              componentInputParameter: namespace
            nodes:
              componentInputParameter: nodes
            on_finish:
              componentInputParameter: on_finish
            outage_timeout:
              componentInputParameter: outage_timeout
            parameters:
              componentInputParameter: parameters
            pod_template:
              componentInputParameter: pod_template
            procs_per_node:
              componentInputParameter: procs_per_node
            progress_pattern:
              componentInputParameter: progress_pattern
            queue_timeout:
              componentInputParameter: queue_timeout
            replica_resources:
              componentInputParameter: replica_resources
            restart_backoff:
              componentInputParameter: restart_backoff
            retry_on_exit_codes:
              componentInputParameter: retry_on_exit_codes
            roles:
              componentInputParameter: roles
            run_id:
              componentInputParameter: run_id
            run_policy:
              componentInputParameter: run_policy
            source:
              componentInputParameter: source
            stall_timeout:
              componentInputParameter: stall_timeout
            start_timeout:
              componentInputParameter: start_timeout
            target:
              componentInputParameter: target
            task_id:
              componentInputParameter: task_id
            task_name:
              componentInputParameter: task_name
            timeout:
              componentInputParameter: timeout
        taskInfo:
          name: training-job
  inputDefinitions:
    parameters:
      args:
        isOptional: true
        parameterType: LIST
      backend:
        isOptional: true
        parameterType: STRING
      checkpoint_dir:
        isOptional: true
        parameterType: STRING
      command:
        isOptional: true
        parameterType: LIST
      env:
        isOptional: true
        parameterType: STRUCT
      gpus_per_node:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      image:
        isOptional: true
        parameterType: STRING
      job:
        isOptional: true
        parameterType: STRUCT
      job_queue:
        isOptional: true
        parameterType: STRING
      kueue_queue:
        isOptional: true
        parameterType: STRING
      logs:
        isOptional: true
        parameterType: STRING
      max_infra_restarts:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      max_restarts:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      name:
        isOptional: true
        parameterType: STRING
      namespace:
        isOptional: true
        parameterType: STRING
      nodes:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      on_finish:
        isOptional: true
        parameterType: STRING
      outage_timeout:
        isOptional: true
        parameterType: STRING
      parameters:
        isOptional: true
        parameterType: STRUCT
      pod_template:
        isOptional: true
        parameterType: STRUCT
      procs_per_node:
        defaultValue: -1.0
        isOptional: true
        parameterType: NUMBER_INTEGER
      progress_pattern:
        isOptional: true
        parameterType: STRING
      queue_timeout:
        isOptional: true
        parameterType: STRING
      replica_resources:
        isOptional: true
        parameterType: STRUCT
      restart_backoff:
        isOptional: true
        parameterType: STRING
      retry_on_exit_codes:
        isOptional: true
        parameterType: LIST
      roles:
        isOptional: true
        parameterType: STRUCT
      run_id:
        parameterType: STRING
      run_policy:
        isOptional: true
        parameterType: STRUCT
      source:
        isOptional: true
        parameterType: STRING
      stall_timeout:
        isOptional: true
        parameterType: STRING
      start_timeout:
        isOptional: true
        parameterType: STRING
      target:
        isOptional: true
        parameterType: STRING
      task_id:
        parameterType: STRING
      task_name:
        parameterType: STRING
      timeout:
        isOptional: true
        parameterType: STRING
  outputDefinitions:
    artifacts:
      metrics:
        artifactType:
          schemaTitle: system.Metrics
          schemaVersion: 0.0.1
      model:
        artifactType:
          schemaTitle: system.Model
          schemaVersion: 0.0.1
      report:
        artifactType:
          schemaTitle: system.Markdown
          schemaVersion: 0.0.1
    parameters:
      model_uri:
        parameterType: STRING
      outputs:
        parameterType: STRUCT
      result:
        parameterType: STRUCT
      state:
        parameterType: STRING
schemaVersion: 2.1.0
sdkVersion: kfp-2.18.2
