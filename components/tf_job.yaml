# PIPELINE DEFINITION
# Name: tf-job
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
  comp-tf-job:
    executorLabel: exec-tf-job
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
    exec-tf-job:
      container:
        args:
        - '{{$}}'
        - TFJob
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
        - LRx4!F+o`-Q/}ya5IX_Dw%[qoFn|C5|NsC0|NsC0|6x%bb^rhX000000019ClUaMM*6EttIvv}s(@cA:)3%@|WTv}=5K_~LuW,tyS%?PqI+q}N/b)X8?Ox^t=X2;5z3%q.3I~06iJNJ=/mbN/8_w^,9@VmxB*+6m08vMf6wU)-w^;4jjlg,c9Z+C7uG#lG@bjwgeZBx5KmvdO1p`1DC:1_@k}}W,2?3zcB~aQR4Joz;^!Z-!ch=W-1t:oB^?(2X0VAyx13^IVNtJiIwyv~N?T[rA/B)|yZPDF|/~4WMOYNT9N|g#4Q*6*SZ?5|fYy(Zq1cgul4eS5_0ny(+huatd^+ghI2fKF)cH396Q=M+oajU7@o_F5PyuO}lZQgW;eZJ-QbLU[Zue-aweERRbpKa/d`|a;H9o^yW_uI35@,Js1b?!HBr+nbtb/+p:-RtZpA1*zm_j0Y:[F(Xmy94L~?Cpb~8UXCycf4q[u=Se/(4CaY^KIRBb!zqly!Lj6*b_j=yLROpZ+q7lle=iqtOYr@S[5+`_U~(sx/(H@fJrII^z;Sy+poK^v2M;=%h)N:1psu/p;a9Q10A:P[D(m+-BO|x+Pdah*6%6}-rZ+?@0X@.KAn,U^`7?tS*5z0pLOlp2cwxgyIoe#T|jkjs/z.3@Bk^yoqz.hg!.wZ5ca~jGc~7r`.7@8A9J|C7jT1,+WN`ly_wX;?Vi@}13bG2bOF}1gd*Ux-f#d1w%Z!s?h?[eGZ[mRK_HPQYOv/!b!J/JHN!36bG-+x(+73I,PPdN8?kQOx([AK[~S2%0Jpb3@4IKP)Bt_!055xX`%,j+_,^bfN4%G#7qs4P*t4^p/hGEN+:5!fI@^zC3Q!lYZFcr5/WqLVoV5*}rz:+sZtnCjUGCU2O,JhHTPtF=_BQp.Q?fnYp`-41%daw`001=5fPfGHfD=GWnrH%HG!rI:nM?_!,_AK(5J*h.69A134N2;GO*K3wNud2rG}JO;Gf)CS5+M)~4H}-AN`92uo+:iM)bed8JvB6XLr)a-4FChu1SKLN36M0HL83KJ,W1|`%4vz@L7IkxO#n1KK#3v(08Ifj0D#aXJkgRg^%M0O5:MrW:kT4%G!kke2opdifSPC.CWb;V5KT|fPta3oJd-9ygMYMtzJ5=FKIzB:,WWC%at;M#5GhE%.FVP7Z?V94.nj.4NP+u)b#nrcEI|LMtpB3_v*%yWs(6dT./yb?[Q~D.TBgmj:bgl`A`mM5!l11Q6I6sXBSaAr)dd9:(oEA-RLoLTl+008Ls0}kM9.EBO%g[CL.c(M6qL}D6;n+^6jc#a(MvHDP(eXV6coTg147jllN2QdArw,VKtW6qG_e%XKt#mQQczM9G?W!cOjSW8MA1!AMKKW(QB_oh1r,?LF;xK(MKnY;5[gZ;1js~FRZL9GR5d.o6%,EOQq=`a)kRShRWTHl)DcNDO)U*X/=o|G5JM1D(FGJC1Pv8I5[rDE(M1G6P}0!UO*E915Kt2(5fm.IB_#_*B}@T8R7E8*G?6rg1tl.?6ct4k6EKvLNfJ[sRE-2w6EuXyRZJ5lQ8Ls;Fi8+qGzBzO2~-qSR8=(8G!(=XFwqS/P)yKB6(mGWEKLbSN)/++K@k-dF+).T2vic/N-+#jMFlN1(-TcJixWdtMN*VdBtsQ30ZkAx0aQ.1!%YP#6,Mok%@r(F1q3lcBvC~a6hRSFQB_qy1XM(%2rVEK6eTDU5g|g*6eP(?6a;}VQ7J?PB}`HiHB|)?lMPitH5Euw#8634K`k*+43xA.GSg8EjKf7U14Shf6jD(^6,~/;Qx!o(MAStQ6A?i~OhHV.1XD~wG_=f6l}SZJ5lpcxkwmmq#SuV6QB+AZ6jV}FPy|#//@lxRLs3-H(^F9uAyE`kHB}W9/_z)/5lmH0QbeUqRZ[wD%+)mng/.!.O%%+;)kG0Av_ugTR7nz3Q8dj#6).s2Q8O|V5fv0w64fC[)R9n9RRqOJRY*jI1v4lRLr9=d(t|)O5|BkjEeS9YB~Szn6f;9Z5k)05u@y8y15}W}6BR*BQ8Y+Z6iqcjB-KPE6HQP|QB2TKRMiAhQ/dD0q(M:tL==TlRSHElL=.sp6EQ(m1jNJ[R1}iILroJEO*0V_B~Z|nOF=?VL`0Jz6%9pHL=hD:Ou)?z1wlzeB_mBGRRs|=OcY5`4NFr6Fig@zRa8YpR1.G}O,7r}F%;5Nl@L-@R7?ys1Qi6c1tlax/=iyvO2h+7(iIR8lR-!k1xW=AEe!xuK!lXigv/6pM1xZSR8[:;Q,-;QNYg~oECdq+GEEXo1r*a!6cnXJO+iag48#!?FhvnHQ3Me.P*pKBOhr.i6;nwSOvq6%Kt!@s#I;34R1#8DK~q!_MHG}%M8yzG6I8JiRZ}H2QBYMhQWR56L=zB1ObbCWPz4hdLo*~yFcJwW(MnANFcAPm,rQ~?6(q,,B7%x6f%#?xRi9V:[u,A|v6Lt6LLE@,Umc1NiEGZqvCEQEPx.R0quOwH_Vb6~onLHeuJ(_^Ca6mLAl}wT(-=SFwcf!H(s.H6QF*mhG?f+9=81r%C[rx(O0Q;-VuFI2W76jP)|+W+TE+?)ss?MV)yvZ73LP~;*3A@6:}@W9km4G@`M_(q@hE*AWT52e``.@Q?q-Y[/K8y}rE,BTx%5n=aYS7h7R6YY.mn^f`BD`)vYul?qpNotvU!STUu+=LXljvsVS01q.Z+*8aBq5cxe-)9-l,PjoT.Y4c5O-!q[ocUO6y0YaydPEZbcl}=!05xQeEw~p0%F2xf@v`DfhtWp:Gg|?QMw2Itg7;wQHN3),Y^(7p3rSF)K:DGDPt|1-Di[OE%N#/B+-|xdo:cgdC5@P[%c=9*~ByZf@f~IrsOA=*gBtk9o)=e^uY52kn;n2YI92`5Zi7nx[J0DLpRO%4:yK%t2JWsIt|fMb(8d6U3TWs60cjtHyhf[h985/MHn-hQkdz-P~BRII0+Em`h/:h=~N~u82T?z=+rVCo|C-(j;+e1,@..sbRuGH5%k2jQp(a/N=roXHm;mvnc_Lbb|d*pZcnTZhw[Yk/Z5b0|j~!|2I#KOTb8pF@hQK.?+g^j,8%:,UwE^heTB)Y8My_2JhnN;VH#Xt%(W.ZJe8jxs.iv4Bn|dSn.~~s50R/n.=vArO_[#Af!)a6J+0FYjcfJjkmtgqvn#QK5iExh2-n!JoLt.xeOb,Y?Tt)/,8_cXz.95M^[o[N,[rM.7xPV3xzU,Wseih@DE??+d9![C6mV;aLEUd``V)ePo:/To+odN%OPQg@l^#!!jE!Wv#yxqiQ3C~zIsu|[8%zzu=3kaE;_moOaG!.N~J~14O7LQEXom8E.LQJ0ZXk67p65U1[([O6AoK~![vr+4@xa8K}2iDrKpkV:76,0[eGrTH%fUlCjD;LlS3RdX:TlS3nIOhcS4-sdt*2.q/t%uRXKM_PS~kzreUTX=wki5;5GVdHlH194|-cGWgnSBfJ|j5-;*B6R8h[fKfM5pBZs+bA0_;9[yOLUir?JkG!e8werX3BDK[E45r!N#K71?a,x)79Rch@5s+EICIuQ1gPj-dmc%E8wFUvm~X@Z=kHpPg6LOM}N7SQ8,Hm[^[Vys*l,CyE}ynhVua5gp,A|s9j[4|_^46:4Vch)g,NMsQw4H7|QXNq6dvvFQP;|yfdOKJXZgf|JT4oBxDJ99TTG!Cs;@c453Wq!}E,A*^.u~wEUsG(2z-5i`-ROs_U(yESbRV9ho+KTqimcyZjerfNAizFf9ACn_rrYzp}mIr%_=P?YRSNbr:z4|%(+O5%~#@_z_oaTvs|0x__/#54SBqhpPA,h1*BRLyl=sRI??o5UApgvTEd./5tI4D4}BhzAeQQ*-LEdbMQ0x/Q|5H~AekLY#lmA`fbS=Wj8,k`6XGVoR;jf)@R?HL6.qvBkYDxw54=Fzr?EHcAh4#wAIy|RwW;^@Pp@y!~gA+yHr)rr``3OwCs9gTtSH0xXNK%}6d2y@!ZP3jg2GR#K|D5DXAOn8y0Of%l9yEqrD;XDUKK}42#w2ckMPrEYDTU/Ldvb@8^SZ*rAgY=NhR=zu#3ZI``RH2c|uBqW^sK_noxKfD(:f4ipCn?S5Vb)YL_Gcl4f.E~!6!kv5SIG`/y/ZP`d~kO6XkRyXMHXKh!(%gr8Hw/?PQ0Rx.tR4UStFRq4X+DRD5AJ)9!eRjNERAolkGz!dn6)hTU^N6Z^KaPX-G8R88b5;kL%6NxO/V!uLj_G8hsS:zRWSg::J:)=5DCg5LIeSgQ%Wd7w*9Nkjd6I50+uE,IT;W1sWird9@};3v!r7)K*tCO~I5Dnhpv_:N9(Zs[BdGJo2x_`I/)fR;QUP%tHirYUE)|tQzg9G-,MUD5vxo6A1.ELird2lkYc3QFz;iNzote+R1^0uzyx0d?w705q|B=f?(PvG;nT}6Qn4-8BMb!2Sf[Dr(`flrS+f2zdQS%RB5FAkIO@JnJP.:3YyHut+e^G%huk:G::kS%#,2U8R^Pt8+Y`%WG3hhC%D:RlYO9|x.B:oLs=O(SQP}TXwaDF4ouQCaAHxH=;Uchxg:Biia9h*N)5Le3./72@}}hG=4bnH`2KD/7D5Mvp%`2lA^+F@c;BRqF^}6CNEC*qw/+7e7GFp[BtlBl[D21=Xk?[XT(,.vh[T!12ruaeU.uYC#F8a^BJ?gDAJ=aG(a7e:b;rCOZ-LtxSKd3vnHV##w.bMGc0}T/Di[AM^n`CSrTU~Hul%rS+-:ABD=YJUtkR@k2v#uB-rk?Rsp`Meb)~e9,0RsrQc/w=BVo?f.mljvGgek/j@buWbPc%iwBwnNHf[L72/=klgE}jeP-s*[Oe9-W0=2Yc!SFk#sohWfWS}F(hl+9fvv9lK%S8?~Qd`yS)`L7~I=70pgKE6ck~Cz%MFO}/ed:1QAM(@v^UhRcctiM@quByl(UKo)yF(y.()?N/EZM;lLI?Q!e)p5UN57}Jpg3q^ko}Z}8,W5k2s1`fg`,SP6gu@nCkO/f`9D^q!Xu`DWi`PPI-E~F:T0G50c`?eG-LKk^}=WA`!iFdy21=6_P[n}GYk|#mjgDFAjG5k9[rQxGbti9X7PB7EMj.cEU6|GENO!Gk#W,a2;6KUbFr,u[;!I%L#Li9l(A5e0;C0)X2qb;^xOO9.-P[So}#;5cD|y4/%g6Km@uW=5`XNJl(c|Mq[/_/bB}d@@+vHWTgK9/|5~uLM9MPTsro4:hv~|}=aZ%u3?sD65FI8C2J+`Wi_ug32o:~dy?DL[we~*#.JPoymw`0Aa~,KDpY,l*3CW!y+JAhm#^FVKs3EUm!}m+^KDfq#!%3t3=Eo8d3dW^6J+o(*OLo}:*;dojI|RXi#:pmazGW[WiN#5`1vmweZf6+izIfZRO8VDc6[+TcG;Iz%WcVg:gT;[z0SP%ZWcVy#[5#F!.^x8^dctVV(~x)UUV;GMb!29/Rq=,@v/EgKNZ0L+(_J8?!_EKir+=Ea+xj|x_u1;.pBRZqnpA6}d0IPDRC.Z(:3%QgOtmu/0gBA9A=/C;L`m*.Ef2tZ^?E-bpNK)Tg[K:^QOj6Rh~N-PgBvpSG=o2@=c_po5/mudX5Y2P.HDdf4#T#)_+~-Cg~MG8dm|l*;fpJfgVE#0H;o[1F[u_=,u}:O:F77Nxi!b5,U)j,HwwmJ:F%aMUXROv_~mS.+0jS;vkI8Ct?el[YTx|=n|bwxwC9ZCy_qyilnW:s,}%zT#,)IQv|xs1J-YAv2*Gu2aCc+P!w2bauA@3}@;^89^DXuur2QKIwhSW^!GTdnm3CjM%KrJ47JpGp5#=Ug-|o:x=px}brV5PwI7zhO_w`m(,X;IB#UFmbMJxQg!9,8-fG/b!7!c@dTKG22v04`IBb;AivlL.fD%_4`#=g@Y%cnQ2a5stdksBv8iV?tU;8=cKJ3.Uio2(ezAp7XO?`J1),~#4}1,bc8D#w`|G8M@kd4rK)-X_^xom[z!I@@hVY.@e^CF9q*nT9sZa0xFmjggq[V+F3auW*o=nKi-ea_w/|eH7biP|k44fWBK7NNtDoUfm}l=R7tQV[)0lcOa1%KUA1xEKMqQL:ZT=F|%YJOyr,(FMxRs1w^Yw2E(r7o!M4A!/}/^M/oY^/@9qq(bVz0wY0}#hRn9:vl%A0qAaBx/Zazr*5sV3:Htd+LRQBIgo-!SrA~A)*CR~#t1TR/uKD8URWxUl+2V(LV#}%~K1FN3D%-o869`kHvK5s??M_MsF(O2gcRKE;lg_*E)VYyG8c63B9LpJl3d-2yz%j*=5,%f@+hL8z,#V_283;Ma2k#VSl=3PCOD7~M990yPa*(zcFM8#5F_!OxSTPmmFx7XhDi*-7brghI1VC6t77UnWjM9Tva/!w}Fz08vi[y1)gmZUsVYu:qZf(~A#~#|UZglw08cfeyqXDx:`fzRfeVsv_+fpoDb+qYnK;z0SD?=I(*qa*=!;Gn`BQc(GGzQImH!XKF0}1VyFj1Rdc2L.qa^fM*I=nK2Znosd7G,JkZAUm}4X,yv22?bNz+*^k7!.52n65+fjv/Ka+^x1+=N@EpEH%Tt=3#ZeSEu8ez[+xHgN[oRyz,/TPcFk?@}bCyC.H^i[EkDflR^*#NJf-~fyB6yzhNK4_V?@87sJ.NdWPimHUm.6vd0[-#.xQ|V|Pj|,g%E|4Z[qeyaupD2th(Va/saXp7?a#f5}BG3d2fsv9KtydEXcqTh7I(suLK!OgVxfmb7~qQ.lGNw%;g`5s!m7.m:t/o%x3|3EF3/Ne@,nY9eTqQl(WZVV(|/l|yd}17q|GC2q)M`l#H+Lv9AI3,).%(^qdMnMR_kAB!s5SF;;2:w=lajFFMJNH-j`hAxh#nTknE2d559#dJE49q`PLPf1e}6Hu0h;n~NNM#sDJ%sh*CqY8,Q*:*y6ZE`Z9D-m2,dmet9*7iP_hR-o:kqt(QHrSnk2AfX1PX^?5wTX?h`n+|yVy5s0U2t*.^=)HtY}ssYVpX+K2%y|[k`hL7HoxY7@nM~Eh1jDzkz:fX)`Lu_syrE4esvWgFwX;QY@.jz6u[xp6k:.R6I[-RNA}cPv(`4x=Jk62^PGhSq4n@1*iogFzbGup@?lYwh.g@9nFS|;YhQ,h?mTWZo!!IHFJWJOg``UJUN=1F5fcQyd5:Spd0SA4bY%;SGK5koLj+^)`L0cjO2gouOm4P9BtzCXLG8RJuIL(|Jj*u%M,zMFY#PzfkaX?laqf.P2nixF@0aaV9U!hslbbqlEGC(T7,Sxp4Bekt2;Ge/FtWvy[^bo`YZOQ^g9(t4BP-#IO_85}PnZ6^)_!rb?f80lcK(v~PhMkd3SFZ^d,9Uuqr(YB[GEOw;mg-MWkHP=8k`HO8DcK}HH^kQmtA8#7IMBft+[YG9[H^4?XB[3*?;MPQ4-SLtSkCb5BhJGcjJYdZmtOWxWILHyF}JP6W*GZTjOr5E*h@N))LCfzBXJT24S=`n[,s`D=rUNo8r@JGLsPv`*4-DSzBnVeo*Y!gI3RjWOze:6WqF?8AKUp3}y8,V9rz5,#we2Hrj3(l^p8O[:y#BO#2o_dW@W|R%y%Mrjp-Njm8|idW5H[l?dE[/s}GBAEldgr:!pTH@ChT5xlx7jY_a8Ss6l-!C)H,I4/;S*jNt22Ok95A248;ro,NdKy[9P;?o[#*:4!4#W@Qr1oOcAe[g@??[aDVhHLiF8Yn~VsxUlnaV(Ec7Gvz=pq!?g(DBOlXvBxf;flQGiDdwVJ:L)ugQhC8_Gt+yKGAIo4=0@}zyB`2Jad%%^_x6jC#xnL=ZrhmF4GI3Lybny+X#[@3uRR6?2IXvLU4.ZfPvBwR2LCSknA4%i`3W2PGZ_c/zD8uCE!UhgWhz_wNjzVzd^3V,sCX.VaI6JXVSYkG0-0ESA/Cy#t_7KO/s82tGBuS-GG76/k*(T/z8n2|BIh09p|B;_S+9vV|D}SkYko,zk^E8O_QQSZ_H(dowwa@uHQ3#a=Q3Nv28|X1d,6bXLSpov7~hURwP8*Jx0}Wq_T*eV}ZaN;@Q2?jxoymMpb4#r_NCIx_b1xO)uAgvn@t%mX[O+gv~IIx.rDG*=t(/v:TiMVzW}*UPq4EKFY2J`ofE(ytP;(*FpqJ3|g!~n3^D0lXx^kK,I2)0CvbT^)kXtAU!@ej`-m@Ti@ekf:Z;I3KW7!g(U!pY=su:1GCMI=+xN43hg3rzZ56BR6:1%5Fi61JR2XMRxyPV([x70Wb:=3gem0Nz~i+zFoL0k@vS}qhS5Cg#4s,un@8.T6g}u`uMMvOX=,xj)1:8`8~84}hZ)~clDSXGm7VJz!}25YIl?vsK_./MyJIi.H64TnE_E4B#;7L6,kv^)Rl[H0_lhS+_l+BtUjz.wfV^q.)Ii~cbYX;4Iu(H0d~RCXUirMe.Zn*FJpAiRmA4^T:4dGZgamsP1FFQOYv73?Q|wehr?zqt?(RuK:sMCS/Qt|e%*4|NgD7:}WyMo66hla5jyTE|d0q=,f}y!Z(bf3vtjsc-Y:dS#xO,JzeLTK~k~qpAMqJ?[r?xBEb!:1o9~X*Q`oilwBQrU}=@v[6267~KPakr;r3|xZ))!6;?,G`owRxXctS_?53)uAa(RmHCKgeCj+BcTlB~.kSx|;nK9e%lwpHhz*Y@NW1p5b,EgVPm+q``LE?4/g;/FjCPZae;X=U*SL!|F*upEhnz34v4=!WTx[P0z8Veg9y0%}@CG60^QRt.NB/0P*ZZzmnVQzGT.!l9aX+Xp-^S7hNrM4@-v9F)?DHQkEcK0w[4.Ob-D!v#kX*hwHs!/@ymBONls%vNKsw:))z7mKt^q0k)|G7hS:ly:7%ygK1+S.-.p=XFa?CZvq9`E1p%dYn^p6CqEtBNFXretYtZ~n5mqDyDXGL6y,xqugf.P_K9!o;=?;A?7;dbn!)1f)4=dH#b6W:+CuS^EJ`CxlPo5Lp+C4!/sSnmzv-vskrzjk3`oVe/318/6JfQ1H`%F?;nDmn[H9ah;*Q=!6C#^6I(N~yns}G%Zsc?h.dVl453^a:9pTa*2(pORd#fJq[`:/mCVu.w:}t~W57|,=CvN@5b3)(j^qC%fq-@B|UW(HH)un`B(_M`mENmaY2A%99jsfj:tfj0PTeB;C?UQLO!gq8I?xzi9FH6=@jfOIOE;DlqzPRM^SXWg%Ca)A/M#AEPg2}A!QPBGx.p%YAmmIj|A96}lnMR^:xx~zc8@a[n_-c/rTnz3M#b-UXDwk5afe9v`DT=yhmFplOLTphjun.j44@Xotop?onlN^sIIS`L7XSF!mA9t@g*zu8yJTfU0GQ}ZYS73p_A:Sdntr^~z?uO=g*#-bu+S(W2yE?7Dg}Uu=T*g/gUnu2-UJRJm5fQ%G3PopP-%BB%t!}=IQYlCP(_I,;cEmZMMJXs:0WvMEf-g#4!9j0JeawS0o1/5iU:V))JFfJ.Si5A9S!S:P-f[9h/N(iq,~eBy1,~Q%g.J!QoA0ARcbsRu!t?^-PDzOaG1[nuA~IhFfvJ0}v4gjzQZcck!_l5mpo1[[3m+mYw_Hsd0RSvz?(L%wvg;MyVO(mx(5+IJMwL~9!ZC*-#2SbqHHe_wXtp#`Ln,h^u(U;DfUp#6N~gHp_uVJlPMDaV*_TB|(=f[V76-uD2Y1GlYvpyJ(wm[x6MZoqG`nlH+uI0vIkqe=OER`Qg:FI.k0CV1W@HQ)rZMBn3~spHX|qF}?/@!/g-J3O9B[os;EBfbY9n8;uj7:=U@%N,@O3/0pfsWZK,iRfSozmXgIr+b2PeiEj8~5@Uhy1QNH6Zwl#~MmMIY*`;C}x:sJyLL18%)^TI7cS)dd,hp}Ru`okYeA*lm8RFLd*q/5jym6OIFbwjLaQ3_4^?h|WDoGMjOu%hit4:[E2i|6Ere4dg@Z^|3[Nk:ydVM*^Wk3P)JRWk*fxebvkqQ9|_IslwBYAx2BZn0fwq.`ND%;bWc)/N0_9fM+N^OgljkJnF#^i0r@.q;;(GTMw2So*ZQ(1.g^pBrrlVM+nhkHj.2p!Lkq}WJ67)*:(|SS+rcYG0t%m:OVQg#_Djus8X4TGa(=l:PcUJ|2!Y3cW;-^:|rEG@sz|K-F_n~nJj4`[4oP9_Tiin[u!s;NXo!b5ReH3oM=@j74vpOz)TtW[B),trz)(}tTkTazZi2=iq#8IBE(~*61KVN8K=vAQ(?lgg9dK`IKtBxh_By#ASpHj:|4=psS3%By@o=|y7Q1~7ZD;5OJNCiIIy}4h#3=x5PqmCZQXFGA@9D;uvQ+bzT0-!-OX:L7jFxe78nM}#/6XTp}ySXahzVRIiApOc.gI`L~vnbq:Z^o1*V_2`^AD4(fcMLM*:!9ep34NEi7#5#2D}G@#l@6`EJQX!4dfncNd1SVQc;.?sUBJD7`^=jVjgrKjZLUU*Sn#vyH[QtlpC7uC#n|Uj1t`rR+zsZNA8h?Gp,dSX|7!T9[KbyJv,~w49|Tb?5dnN,o^VO=qjmKGteVZ5aulY(Ccu8X7#k46d-I#UHyP@*BYe=[%weR,9CgCPCpZ5dkXK7+I_g7y^)~K,8y=nhOa,5b~pWn)lGGE~6_jL*Dm%UU=DpZc;lekK@:*gpEJ~xf_I+06gN2`Iy?Y:J8pDj3AC8nxj`7XZPIZnn[W_w973d5=+J@,C(4OX2[1579s;3NA*x}JV2i,7(8Y:k0J(o8gY|o`Rkn;i;5jQ@,KBW64=cw*uxK3/St2h0VFU}ERF=;/Q7?%dWC.@mBfn8bBxKcvm`K%F|VgRS.1uMbtB_(#}uQtKAkMs:e`x~NY:ET3;#/Oa%T})Ll_7kpog9iU?3LI#6?j9r=8jeSYl3;70!FH9kZj~%=9Csc%GUjV6ov_du:ptjqXhS7pHvQh)^R7El/#[D5h9c4is?X1gplF%a+Y!2axgX(7u~,o[C_L@G=|#QnE;3wuco~0Rr@+;0xX}_WjSxpFrAcnF%3Pw2c66MeA#~1Nri~Zh^)#LkZmT,h;puuWPv)h_;6XlNnl!J-WnAn3*xz*@~(`,7j}-jq7rf[G%eFMz1+%O?%ETsH0-@9~,8Md(Q`1I^:cP+C50_Yqj1MGWoGu/eY6fq35~X9.b==ibG?ZgaG,Sh[o)2Q9.O1h=#z@`AAhgvl826de[Y[y4`ScSPRYM(ODs~@5h(r^yhD!=Ys3}^Q4fQKqM85q;mggBTaXX7Fz.~-Bd/x+XTd|f:;p7Ru%WQJYI/.rf8ad(sk;UR7112HpaE5f%Le?[#L?9nv^Hr#aD/Mz.vAhsw:C?a)9`e*UbJMwz;ixsJ0eem!8DhMp;Q_+8~u;DFs[T(cK[Am4Fab;iX.U+_`bjRn}ME0XKlFW2`_u,p(v!-;mv_Z..^rjcbebe5,`4/S+ErjyC64:(V5I)mh@Il:0qB.(HtUf*0Mo,P48Y%PK`+zr!j?^)uLOba9SMEH=?**Fa.*1DnZ%n9,6ntr,C#iIn9SnoPKA*nb^sc!=+T)9Y.}p5s+)gXVQ-UQf:vj0A@qqqXM._g4`^q!eB%Vj-`X^oNn~)-F%a_nusCynOzL_,c!E;@bXo-0/|uD0abqG+KH61/mZw*uaT0k?EqNW/b3Pb^uNkwZ`4W`)pjH0n#0@,)SY1H9)XPe:k@A+^R.tjHvds)vb)E^!Xaz_sxCLYmY0MF#6d%y-(=XvpPc+`KmB5Jr6%)8tr}Mf-pTUo-@xrSVUMvjSxb@@ioG}pYmatn((8X8sc~ipB2-u9E;~`n|H75+GF?st^c1Dsp^jV`d03!-OJw(`MZ2yu;4X7i+C[TEHcy882Wz:?)vBdC(L|4uRPQzj1(WB8TRPV|E%QY9dA?@8;Dm.1wc~dLu-Wp5}38GOj:B2b^%/=1Z.nv+p}l%vbB2Ri=n2UM}sgq=zcS!`MCi9xu53;[H[rkfR2gJ)t[HfXly/mP.GuAYgg2`,,gJ=SgOl=PlOxkx?zR}%/GYtV6tDl:m+0W:)*4i[3UD9svywxz(|W7np)=b)j1DD*vDH/G!*kJN/J`WVX~3FWCm,iMVvEum=dtnuPm+3m.|+n-=^pY+#obEn)%l9E`Rnm,^-BrctMV5ryQ.wzh*xnIM?I!MvqN,VZ~m:sK.Kr9/gorj3}pC,_mt4f6QC6=#Jf,![c[218G,j;r,AaR:FgSrFA`n5_?s8nVw7VyX%_1I;X5_`elPpyIUr7.v7[vp8EexD/D(wV6cJFSc?bs?QTPE(7b((OsXDfQs1Fld1})bM:@o|/Io/pKy|9[D6Y9vC=bC!`^7Dw=pk^[+}o94-xchoWn_Mo#!||o,z:!@V_56ym-R/=`B+~};KuWLn,}SaP3tbM#;08+s)LA))9!}WQ2;ft;f:m^6%[dN4qAC=|B;ll*Y0RwzJK?w4=DXtVF;8eVGu%z9Gl~+1FP)^T(yk`b@lFBnko!-E*W1a;Z:%HPs`)j5A0D7%AeNf,W[QQTMV2![t2L=h)+iuZKBe~4H@~vn23o,,_D=@9qu,E=`INQ=EjPNBAsMh2m*#+h[)eV:L=55v**xy/ai8^BmLiG@WFFX+X^WP3;cNhPY3~~T3j*z:`fY5lWlS)/~a:G^Sj-%[6a@wa_qEWA-.,3,4H-mi%1E^Bi0#Wn#5%x%_Ji7K4@B4Fn=h;#m~8,^2#F;mU@bTE3?1SBY/hoC=7|8(MsyGAltlRr64l;Rl/SWQbNN^ms,4lx;DZ.P9@0Id?)Wn#,m6!=%p++RdX}ms%^DJgNJ7OY_s,2T=ol*wkm1@@um-J:Zj4go6dID).OcH+igO!p1GrrwG`FT_Y}4t`s2s@#Am)V`(c55?TheIRBctkw8BU[?f*)0l*vhNhHg-sR32`qr6khIPp[ukg=Hz}S,z;2-Z1Kzz[U?A;C?2WmomhXJ5+3U3W#b#TryH|DCIaDB~Jf-HaPKrqj-FSkv(dtNYdZjrY9pZF_bL9Vv~suE.hNti1*GOmtI..YbQFrVb9[qMDAhmE[d3`PiD0E.hYez_uq=Lx7V#Q*^E!!2u:%*MNq56T6T#-;w8UbKAUZjkpkvh?IZ7JhHQ`)8H+E24ARA`IBK4,*.#4oQGsCaiLN2Y4W+6/nfv~ZUq3KU_Wm02LbFxb/rogh/tQC,KjPYjwX)t.:soK*z;,Z,_wJ6oCz#`g#+RPci*ixAwyPlD)W#|k#i2Qa9TYaGM4~.xOLX.X|93xbUXQgr!5[nf.0I/Epx2U7,S3SB2InQG[:wd_73G8DW,E.Osbw_/,}3R}.zv%ObM)ZqbF:=s(^Ulu^UXNZXlE6iiPcSN@CSWkY,TFNF5.r5tnR`8ud#0F),ri2-6!VrMm`dbnc1uO:+rxW-yX;EAAisNgyu55dPQF_@ZD/Guh#4!9iSAw7R8D--LbX!n`)bg.N)A;w~?vvWK%`3w1HGcB1TT6rQ|sgz8A/_8bo`IpJ%J:.h!b8+jbY!:VLQ6Un~%1rjC?[@@8=4i7;miH}|Zc=@AzZDXJ3#?CJ.-Qp6K~;cKO9(T6;KF![A/UMes2[3h=1Fwg5yxnC#n?^ex1[FZAouN/p5,SV4lR[40PMrp@rhNvzptymM.9sz76KE_/kiSHAZZ:DtCy?cCI#KSsWz5Z%6qL1J)b^tCO(ZR(*oKn,/dN1tuKFB2E?|p-mY~mXxq!xn%nI~yTp}AQ2?~aeTBtuVIv:_w@GGp,#qdzIoxuJ._ZKBBpSzt0g)^hQ:`@b*yrC@(/.#PHo|6G3/AHk2~q(dNrzogAmn!}cW=.TFqyBmr@b=5hB^D0%orE;h-y(-4W%*Q6fZ/uLL*H9U`nOS2bP#Uf(+Y?hK7-Gp^br8oEQ##Xj8k6Sj#WL4g#z;+I%At+/s14H^Z87Skb~fZ~F__5)oXZ):nlQPKx0Q^KD}`jLQ(SFlRUg~Qtc06L+[N@ngaao!oY[RHY#ZtJGoZ#}#gMuPNlFmZPax[dpnYB;q)eFv0P6X-X}.If`;2%2nZ:n-^}77Yarso|7u4`,W;nIS)SkjRK@f;tu*_vCu%jkV^%~f%U1@!93./H#^EAzptpw!Ng;c*MIGARy9!CJi2u-RWhpYxiXUxWB4U,3fP*NHF+|`OBTqZK11Ee*c[lfz!8I)2%leLbRhl25MgE3EgM%UJT%=Xzf7n[L(*ENg`6k:}=11lBqgEf:;y.WgC7GUf`3W)m_sQ1^qNLRfvj8?Q[H3U}%w-asGsvH:!^!;%f:q0_2p;DhK1_Y6jCkz,9a56`a=gx7e:2eb+7qHA.9/0GyQDxX`#+/P+CI|J+:m4/eVTKxa2=Zb~#R-Gr?)A9JHz}d4-Gv:+Nt77Js0Q/:La:_*B4H(Siz4Y:Q3n~hIjfmACKX`J[Z,:~3KTM;u!vgc)wzc4`emQa.dKc2PRR93OO4UnaK~/5GlH0AE8X2IT}/2JtC)BbaxqfyN/CMveS~rTDg==v4tT*Cd!9_sE/(ve:wc^*ss.ucM%5pX`uFO6N3.j%.;f4`h:bt9Wrhh;tB(sIY*tOSe[.Il2*d0B9ydjVUAJfZZf%2l5J^r-s#Foka7GF^!U515`FM:c++l*RXPiQ}nZuX4r)?F9by5k/E7i|bWgp3-)fj%i7*tB^yf5=S:WfDtR*,91qKx!~PfNIorZmA?1y-.il3,76dpqm4C(EqH@#[Kn*u*-*pgZWZyu8[QQ[a[XAf7?S-z^(y%TsvsOm?:%T0}giUA%RNTJJg;BO8p##xTPjnI#/r1)^.x2Eq}IwlRT#qX4pSt1+`/dl+FX,c,3irRw7M=J,w}I7ZuIHH[3}B0H@B+DWqj3()Xv,D5p7Y3,~qhlLCzNJW)}V92yqc;CCfdgsUevu`Ut*Vpdd7^Lve0=cGY*eVyyjT}ZJ8WH7:Wl04J7_ACJ/zz~_L1:mebIvMmsA/:q[8T~;gA|G;qQX~rS5A/X#9%.L4Bc(Po~%!d?~LEHm:x-IPP)??egVh1nSr_}a2s9_-LQc=lQ5MgFy5-c8O`eJZM54o:*Oe^Z%(%uf`bk~c(*mj943bD[l4l#-QHzqF4C!#Z8N6ea#}Vq?#?`M^J0m:ZEcanTJ+5}?CWDIP,?7`!I=o2Z/q.PKsDITrVUue3M?Y5QVE5Esw_fTw^p5NF:.dHqXuyuVNFGOOk1.?ag8xZ:tsBwwGkB6l!7W@ZL::HDAp1@k+Y,8_.uWnsyt;gEW#LMhn,6d[:Hs*81pH}WlyEbGj+kYMv|zayRs(Q?2Qx-XHQ,!Fw_`V(g:R}hK`KadT3BuGGr*|#M4A1Y;C?.yo(c^W-)|pg)0aE5FrzAQ.~IcEC}aM(|jA-o9lv4^;/mxhZsn(RX:T/BbD!QV[5AEm3wR2d2Ao);6MLE/8;KcQ8^Tu1P}2=MIeKFe+;#H`ui#PSU=UHWLNl~a6jmA`g!9q*4%_|`KhCNXeo%t*V*!ivK27rWws#mkJJ4=BM6[KEo4i`8Y~1gLB88C(N+RPgA#q}LXStH??GPLxnL?s!_*el+hS0QZV.Ebue;m(MR}#PYD@5kJXDvBPr2HIAo5AUVxg`onySzgGCran,oyK@Dg9BL#0(4pNNvILX,_Scp/pkac%Ts/32`.wYa+%p_%T[**Offj8I2vW1YY-,Lnt0R#~yxjw4zwRAH,RfiJwMw@#g;~tZI#Q34P!y*~Z|o8jMYY|8k5y0(|(Giq.ybqXG,cd@)#4ZJ`q(iF;tnj0XXe3)`1WN,%;JfNNXJ4vgTI@M,f~:.k#HXBli=`}:UO/iE|v6/dH@2:8r|Ics[9_Y^F^T+K@*D@YDV1Msv2_o:l?)?oo8se!ZH%_1cG6MNP3aERldC=u63sqH3Byys51Y!%4dLqO}+`s3Jhr#_j?,.tSz:HqMG(N@*+Y1t+uNvdv,lYjm!(evS;bmo3O..p%ujrsnta9c2zJ=xPf+Xjzzb35nLV?n3bGmO25gz;oD;9x8je;Y?sI-.-`U~JP0N^;N0QQ6#Fwf.EA0S8r@n5|PK7p7leZ,y9o.;y#Yx[WyrwEy|G!:~|0sc4s79@,@aqS**))nn=`QWu(X4m~SZj70y.h0[!9b=dvYyvThEfV_+qlxV6ml?/8^O0Ev5EFnZVJKHk0GcbU19N1rH_`79FOA5jk#4qlfy)4hRH4)jIYg5nPoWJDc3KH!xtSGQm.G5Q,Q6~f@pR3RKOZ4bGaB4|1LfRB-X%7d;xY6e;MA;y`!Nx`6aBLg-^0SAnUG7(}?Pr/!=w:z*g(G=G3xW.FxEY)XB[ZzDVxb*?68^58pW|=i_0sx_I+2;Pwtdk+KITk~#wGRcSXW,``5U_WcTwtn/#@,?^X.DRWsHX_WCCwDvwp6c;~?yQ8^ZReZj|MtT7r:-w3C-m_,QHwO,qlwxNoXMParALtjZQymkxg~;Auu44%qm^!UbLw7igm9H~oypC.nV*:u4QTUIu4Gu}hubzxF4G6T6iq1eh`O[h|L(x[zQS3[Ze=pZG#u|8.0M3H.10zU99ELD+ee_p-9.c4vytioJbsr}^-e/%,id^6OW!*gejp(%8LNS.u!!?q72!c(_yE/mU}Y_4%;7=Fb|4YxZkfm)NlQl#txMwyij6WTTtf4E!Uu[4rZ8@Vgt|vs-m*yhrHm;J`WS:jaoMxyimUgG=G8Gs;6P.2|Y}-S[UlD=aNN+kfiq|L4n//3//H+u6W4sYl#3wOz}CAa=w*2*aq,kcu,B*R6,?0oWw,JTK3EMfDn^.H@:`?=E-Ygpb?X7KOFfdENhzo~U6[M`pVhx*DN9+wKIX.*Jx2W8!Nb;@!H=J+3qwC5!|v3PxE|mib-ih`dqnihVZtRymC5jc3*K(E#tm*0iR``#;x[/QFl:-b}+4*XT`t6Q:[-.cMKrF[dRi?wk|[?Z?NC+xp7g+)TRd:8Lf3v`uVBY2g(NOu`)1GJdK,4;gMF2ktH4Xw8OGe@vgkjhXjYlVN5!,=qsQmy5BB3}%,J*0~OHKcZ@B53l)~B*7jl/8:*=[9@%SrvJ!}38Xv}zckG74ECsP9YbY!FFgCW%3~n,#/gBo4wkHCV;p4xKX(mR-AhX?6l:t[S.6AUIzuqOZmJ0K`Fm``YgAZ92B6)V`T-w^-DlZ73`L7zS#W^+x}z)hhF+3)e;0}Gc[Hz8?|.vsjAq`CVve#OfWL%xMeAa:jS~l:@_PWcvQ!YNXt@0}9#+nZXswgFYbgQ4j*,@2Nd!R!9?8Zl)1yAW.PbzBscRu.^#%2LtO.!=y;lXG/wNmIoshyZh2*BI8.F!ibWp[q/4*Lj)-CsQ:|k;`zgFF5HQN|?MR#nBvJn(gOAVI049M8O9o}1+@Hc00vdSIv9lExx@ea7sj#YPCd=Ltoj?!L.0pV6w!/DsWcw*)YVIf0Yy|#!/Wf,E3R[n_bR4uK0a^Wp+1n^!.%rKO;FH=Fa;W0n:tHKn:7dr`x0f(_(K0c0d@`bXtgNJ523F0#Be0VEUO|rX%ont4gyD0R4skMTn[=I:_A,YB^QtEFI^xbb:Aug8=Y}vwVenJz4(X(LDp`)R,cg=IdRqrf}kbk_+6?b#)_xj0:8NN;AjK)_MXwF:}H,uj:(:pLiRUDWpUc-)gLMsJowdRimix8^.U(xAL7L[!bF*.lE8=*J}/R6tYU3I8#66|=A8hkjU/_GYB_PV#uy1Gip?/Fu2UAay|lg;[yNf5_1t[H?o^fg|KNL|wv@zvFAuIUVmPe,/:Ueu9x,%TiE7kODI=vg-jSL:Ivj^TFt2qtYi)K9;xN/4VFhf6kd/jCF2z=`WO(secl?5b?AL~kihsH+LPSg#zHx0QpsVN%I7uvZUe,CKh2He-w//2QIY@puA,f/_+mj^(EyW3cm;u+1wog~:fmB_@fU/jk-`EU2El1cZz(+Aj|Sv!gau;_F*@:7Z`Z11L;22DnccS~y=@BU=KQci_GJUKBE3*)Y2M.qh:@/cCA}a,;33k)}nT2|[jnDDJ_-#Y_1/7.;zP?RsrCN,~m:Qh2mnfh.RW^!Uv)A}|rI0mAws8s,k_?OcWm6q@*3,5r:YPj|W!LV*Y%vF9skeey7vSm4%1F5neFHxaIC;?k5Lk(=,TG0~_DWp0rEF:o7DXmAm+s-c8=3Pia67/0*iNOH7T88Hjr%kpI+VbAC*;Q;6([DT!;)fJHM6A-u4H0t*i.yc5`Pa;LPaJ9R1@!eTMHg2}wF^.Sh+azN}Ui%f*Vm(BA0Y%Mce6kH@_rTdVEW[5*[_Uu3/2D*F:L;0eS}xm`IjFEqI*T`ZYY!V3cVboov9=*CQ8K?a(c*naSgzZVRhqXZu(6Q~zlDq[08P:bmG9Uq:(8DdA`[K-K[,/T35OYe:6j;9Yr:L_NU+*Ib.^6hC(A*yErn8#+4!lJa5WSQg,#lHIqJ3zf?`.(=X4+)NgB4rIT),iAzst*w978Xi?raPxK_7=dFs3(ksxta[MA*QDCFHL5fRBCCAOgJsQs-UHdL(pd+UvH;2HLuY#AdhpoOq%DKnt}:=CtQ3X#%TWetUo(9Yb5`|iwq@oI;RPc252xOqpPMNYBZMk~v1Y|v*eS+IB18X4w,LEqSUe`Q^Alg^+BvR93Q3w0(9;+kh:Xe%5DoHogbu5Cw8qQ5je/Vngl8*_kod+|dAPco}KN3QjM0*`NKf520esk!tAgLl.G9u.-Q(6wTnY66w2wF[navNw#xK_nD_N)RWb`%2}_n#n;/q*)j5zFMGd2Wo*}F@ft_L!aPb)d7`*uJEr`6C+U#-R95*=2Trou%~+!b~1Mux`IIT6(5!J^Md0aZxPhWaFSD.+W2lFA*bfEy#-=6kV+ucNc9-Qpi-,Bs9pRh/,`b=zbnOn%%Pp`F/uYGRq/Ys)6Dn6%!vxJRYdV5ht}%BK?JzAH^)`@Pia_*Y8IWPM0P=dt@2Cjoz-eRwPv?0gkkcZ1|d~f%wQZuJ)6AjQ[_ytl[?A9imt7r)9:(liOb)6iS4k6:MZu(VK=qBFHphbt:=Cj-(tAq8cvWW1PobUkL,YXxf}fGRZ^x9Z6I~V9!?U|7#.18l.X63ebp_wRcaz`*`~p5p?PP;#+!:U2X:p)Qhe+hb_f=XBC`hbD;CcZDK6:dhZ`(eh!q^JwqXR64g?Kldo16(jBQp[!TEZv)sWkt7hd[O4RcVo_w9iX=)G?;^X^!sjeUf:2Lkf.-|L,olBtTHhSI%#.d@Yt#,X^9t(F,YB?Rhm[YAe.`kg81AN}3ozHk|KTFHwjsgK:b@1#Kl:Dc1[f%SkPOSyPJdpf^u|BZi(4-aJSeyhUUPT;.:5W2t5vxI-MMo!q#fbg}je?+3x%y?mIkHg2O4Mx:mN[=J[*6=YSTBtAVY+@kRS(8|+231ANSGSFK/S8I,`sFQhp89L6[fKg.eJ5-baH`!L_X#u(yVy8%j5j.O(dUCa;a`G_=.;CZDD`TQD=[Y}F)8}nNUxNaHPG!hs-lr:jW3H`v`MS.j/pch1u0.#mZ*!^*/IQk1Bpvyvewe(G;UT!mdGl,4/-330uP,QOPV:;/TS/FinZ.?x:zFrTe7zHi7hE?vsX74M;Q/zM;=s-*X`zgnS6.7Gnd=B_*D5)G3mnNqMdPIqB^7[z`,o@oved}e+Sc6ka}lpPgLchj-`;1zT4S[gpIngUUQnzMWr2?KUJY/inX1l.q.}sqKD%OZ*ggAuKWHHc/.C|!XB^Lvm3CL(?(?7SlzBOT2-)aEeUnoZIi|C@[(H*6uC|EJk/f)i!WJRsbpme5fg)L;IjXX;,3#rtIl_4t1GOC(U%@;37HO}-MU8)_}@,RcHd},N??`yrtyZw!:JuHl_Nb=xts-pjtjoz#t.t;sm,QL8rm%(LZMy4,fK*V:f=G,b#JY2nw8w/*xdtSl0/)boj;@IyBB^qs#[R%tjQdcmGgRU[t6mi*6~~ZS6gX#/XGtJ9xdsXGJ8R.gTj%d;W#,6;ijjgNc7Utr*u-wc/r#ci!*JSwFM6xB3Y.d@ta.~=Z=1[c^TWU__!D0Y@.}[Y#~W=VS#hka*cXl[~(qFD`U[~f}M@iBO5p7uNTL?39RI8inSFzv~X6QZ_DRI@L,K-/HYAp*@N=seba#4N3FB7WER!oN?Qf?ZMaXa3NG6Qci8Oi8TPmx?+Z6HI5g)dVV4O`kHP1tK~Cy}Cul||r8nap,|)gP,|0:Jx3w%^-m*:Bl+j3iZFwxa[l/Y%49Ssx[DM6%@V@?jgYu-iTm;J_1*nCv4G,ho18Cb_uAqqG?PNEww~v1zbhuo)[60+Ec,/tPF@x;NmT0:4HmIDd#wY%I;~@oAiu(HDz==a98Zux0nCTcDd=.6jc=:7TH3c.|%p%k}?9ry7WG|c_=1iT=IrbNPw!K#-Y~IFz_@~J*oRdaso!e0`H``|jR@50*PFqog)tWFlq}4KkG687I2B/mk?b1.^FICv#OR/8~loEA,J@cJmsxq=~!}vbW7t88,O3m=S75wdg=vDQ26eddB`/Drj45.MEG/h:T8Ccfrlx/_V*5BEmzS!+GWr~bv3SeP;#w~G!!x^}YnoO,pebQ*c%a-WVNelk}PNzL})pQ1z=IuA?-soQpNBj^!6ZG~/3%@98kjv}+9zNLpC,4Ms`xkNp.J+9Be*B.~0B++}414a@2=9xx7L`[`JmXozlSiHJcNjB9SytCKHyfY3I^,,8wXQzXD.x3_,Jb!@loP/.7*E1a17)%Cx8/2Z**Cik:!#o}CtS+weCBuH(RQ+Tjih^YjNC}9XxDLEwyI3G75j~UsTd!k=H15,furKo,~1M|xszARHi?O(c0fHYXx|NIk[?B;PpR`eX/qL[tCzwM)r71qL|9Ij#brrIO~vo1xP-Q7z8zLvBT854ur=D3et+8;064.UHP;AZrdVU.k6h@%Vxn6ehhl-;dyG!PPt%IttIv9eW(~=0tF1XO6MS@bBVd;H0_Z5+n=C,2`zrI-h4pYj8~Ti#OMct-P-oRPBdbMX4K}c;0?03ISP*gAb@5jeinQrlT9Lxq!fy%6x,=h+E|hy!tcIz|=Q68?caVFaw|t.X3FEO*sJ||DaB/t@Yga2_hC^f=F^Eld@4lw/r2%aqD|R_**!Sns::LErtQ8BKOKHmMagKyvI_-AIprL-N#~mSM/mW}7YlmeXht/@:JCz=!csDB(:Rj.ur.-w%yzXI@OBln^8=:`kvWe0E5.Su(BFY|~_8)spD?;bm`aVP,ZMFMK3:Ewct(z%ZB=3s/7R=DyWw}^uLAGi(oPol@tc`0RmXUeNcuvNh(#T,~t)m7O?1ojX[e1!S[?@S-fa9g?7K,kqzRWBxcgGPIt6C4:*;lGo3a:@Vx9kb+80Pe*?i}N.9gP`/y4|d^nKN3Kioyf2rY2U)s=MstNpsJ/vbKBmWslvOru.7S)n~t[G:T..gCW;K(a~`(y(%~yg994bbaA5XwzD3tGPkyp@9xVOYX_vD,,F!cWT4|6jft5}3Y=,QOvu(!q;T0VHVs#4WcnWdHSc/Td5oubEv2RhUPf=DF.X3L^:(?2i,hechPdlFIJSbJNicis[V~D;yL2I0zRFp?)lKyq7%f50+nb@h%3QMyUoV+NBB_=N45!1Dd*eYFg(ajJDqT%=DUA?o5x=U+*`D}1TI+BeF%%lJvOFP^=DT-#qwwGqBz6lp*,wMaB+OYn_|V}/32wSiuYo`mph!zwF,n?^B=)RnoTICht~p,(#F9(gqUfqUyAyB2bI:kT*2=8o?@avFQ.4nT13twf(YcXu88=GEBqJ8S*sA4-Hrr)`==D.0/l@2%MtiT1eTsF,E=0d%Utz%2Y-y1_AjWSmbUKd*@.^O7E4;nXoQLMzgnHW;^NyN3TDK.Xw6l=qo3ah4ZLPBOK}?7)#4kvxZw*Zza(eBZZ=@+.Xo@hU)[k77!8pa#xN1t*gS%/a!a1}jlIdK}t2jNEk8Fc!9qx3|o^Gd4IC434F)b}+Mnu_W*TPR%QJIuE@AJ|!*`usk,phthRFE6_c*kT=XkUI~r)Lu^B0fq2^IrXGgbK|*Rpa#aLCs%2)m%u?XO0sh9o+[ZLZ`D[[@xvKGg%QA_gJ/lEx1Enyo+Ia==|,Oe6prc@;HFb1(xVY)ZAXy@i@()CSe@:/l..+CWijh.r9ha[M2@dw%f0U!L.~Ss7S[`t#zH%7)8Po03s~77VPI4NLuO9qlf5E883lH/mTP5)xwUY_#l4j?gtmQWN[5M`}y~7agJ?P.ROi4;fZJ?1pA16YeX|u[F9-etZ~mLZJLqsnI)Yj7}*Gl_t0OA#L_TJ/A(bhg+GS(s_f*(IrMUPYLeq/a}[#AY!nfan%cT=Kzf;,Tc[3xYRQqOB8Ud:NvrtQcw/PP;n*)!TvUx,EN^OO4Mt+sHA0Inny#J~FHBy*F6miiI?+kp+hxTb4RLFiSoM4|aKj82q!fBrE*P-pjH4IlbT-QJs)D.vbxu!X8tgf`Wy4q(w6njMga}@FRfd[SLpvOeoHc4:qCIhw()1q%uxmZI,syFYvauFJ4Zk;hGpNTjOGPUS;nnKz=J0:h4DgN+zBh[B-GbvQ7VQ!+h}FyETP~eAbBhYb+=#)llz|+6!S.Usi+_z=M^3N9h8C_u1A5^AAiwU;[G_B#A31NP8#/6=Swo;WVj+gDgi9|tidQ1cIn.g)HRjSi6f-G`^^xH!2:LW|[Vd:lx.bL*t=Cac@H)3!N#z:D1yg/!@sP4I*7,4dh|*cE,ZGqmhS)7C43,re*j0[l_Q2Ih^^0o3:gKmL?0rwaf`^S1ds,xFZk4eOERE2Cg_|%hzA!W^NW#0SEWTH~cV4tB5I:H?%*x:K7R8bjr?|l;ZiKPetGgaJoV528u`Px.9:^TiWQ==Xw|dVd4:RJ,S-5;L(s*Q)wbhsH!Em+#qW614D8378-9EWOV;o~T8!)x2arwQg/,1xv%XoIPpu)HFzLZ+1!mX[%@,RIv#NBB_(2l*[j.iTomZFhB`z6K(.r9PqhgRO.a!vtIm70LCS12|@kZ`*/ZFLvP:Ox4vN.V2}F(5X@*}Zfzx(qxmQGxsmM9(K%m9}KavR::zr2`#,YI);*ifBV3TWB8c[/_[O%.O6,/#QXW=`rwKT)@`0SQl#MNUy52b9wqq,@l3M:L6Tx5ReByy+a?}w/#^su1v}xPN?4qSp~F!9y.lCF+VRl0e1xmmypL:34gbbvH![Rez51Wk;v^*HLJn.[fMCjFKXyVpn[5P0C[#a%6o8zr[BL.f:j~KRJO(RLjz9.%TsA}JfNCCu2K;AzRNpf3ShsAMq6EY.3ojq%b%~/NXUydx1PSI#upY4+AV%;w#Se!ImPK+2j=!*N6V*HaZ9hy^Mo:Px7dU0C4Z1#-S@hJG,Z%d,SDmZb^(exO4U,*ccJB_[?}B6qyBg@Y^+}+Z.;@3nPM#F)M5i:#T`asd`42LD5z-YMJk+`#h6VCDP%[EQc14750^iiZ(+;p.W#/4b)1ffHX^}CwJyM_7@~bwR@gWBG;Sp^SM;%s=12a@72K+cmRT(!2Y[OW?AfXg4aef/wZ/!)`oQl#TBp*cY^@IuJby3jt+gwb`R~P?npG6iL71XZg~cED`yvR;f`ca*r@}94jALa.1l9/+Ly(5jhyy[%v:^`H,MnCRN6bY/gMi5uE8YZG^x2V@2/-HrSyInq.NH,_.I0mANFK!eebDs27ueYSH+vzF_G(|5MZuO?S+8qERuPjEg);a`IQzcu[Mk2/?J0pz*rRSzXfM#;E0R5,!hHKk0-c-n:o/Y,3-R`Q^lp(_cy(*Lp@wIiMtrAsUs%n:M5C_G,hYMt5yhsM.;.3f*Y?#+/wD@igK@f7I()[eeJYS`OB?4H!TLZ#t2t`[_|`lG1-jpj,*YWi8;7}tztn~=-(@-sJ^s3Zgejzv9R[`856Al|rJvV2Pkc=#?UZE`z7?#g^wo1=Y%+,4%[K=GaaBrh*}ciT#U[JO|5cg1fKAa?6e}|lmCaLpRRt~BzzF;MJr9T^iy~_c(JM+Y-RQGuWwM`zU(:Bq4P%_)jTuBXRhW@ws}n*G!MdK:KefXU1.QF8h=MV:1p}y,2IAB3qDBZ[D4z/NxNvERB[Vin#pgh9Z)#p?NE@WCbk%#1:8?9PUOUjR@@I}cS2Lwe3QW1ki5;XP``0?Fnr5LHy)19Ql%BKGch[U|,!#LiE;Y?uq%YvwrM}G|DY0R4=W2_tl:3eGTBw70L=8n0APV9tfHDM.-%`_Etg#lky}yN4yyt|lh;zIfjq63h(aA,|*=TgYiID(yw99SHMg:/!PNm[?VI~IU8!ZZkld/QUAV)d[0vHiWYu_ry%%~XM3|MdlNCce%sdZq=LBXy|gY7aotp}sW=By_fs!|ruMjNXRO(Elayeg*CiUA:s3.}P!=GV^#6gsQ73c_kSjpJ(IBV`m*NU:c5p+~g1Q!~NEjJlRXC6?2KgOWJ9,Qcm?P~eA79_yqzbD*8aeNFgIHw.o(i[njOL=Hz4@3Kh377=[|)mJrMd!#WlB4-v_9b.YS!Gvfp.rEie-nnWlU.:[bXs)6LR@gG-1hYzh(Dq-_v8}AQah0T093v`Rt!voG;y!Enp,-gVEq1!e#vQw9L(df!_tR@bZrotoEPW)J?R^M)U%KRl%VcFIS/re[B+r)PXJ=#:Fc_2^NN;+uY2Fn.x|D.tzAtmmS+[(I)l.BSrHgL)Ok0}.W[Eegr(;9Be.4Nj^pTMJnNK3At+KM^%L)BQq2mD%Y+3GqcgCWUs;XX;U*vyx+b/~23a2BK6nM%p/Rol^:1rZu82wW8z)Ce:9#%R+,FLHn,+i@tKtz/D_/Ek7nX3,nMwji%A5Y)KiK%8=)o4_~MggpgpL[Y70D=LVAoY2!TW!LcP)AGh?byERUh7Wh!ryCYZap/hh8BA6^*EUTKw)R5_0L^*yyQd_Q*H}l+A8}!@OUp)t%0q,*~=:4bLqbkTkIBSIfmp7iE~`H`z9)ruEl9%d+.v`.%XOedG#3w*_J~*9eV89g@`Q52WB[ch7X;RBj#a=9_T@ejHTGvaSAWZ:VYkKKDrLN@x;Gd^kS7QFKKp%4MYx%eHJW#[Sn(:IZi-rA1sLtp7XjY/xLUZm/~#9e%~d!s|Q[,3WF;iC`le[,brp@sep)=AwG19V|2i2yM2.V3CFQeSVr@CLE5WqEE.bWF.0fP*72}IMPWA:[Jg7KaWUHqP#6jeoPAg[7r|RTbM6@d55+=}(1ff=;?TS}QHq8EP-u^tP!ln*ub`liDG;lVIl_:.o21=NzSrt_6ONN`RaA[CTDpi85ahs2fP|nTYi=qxLGYkA#_I=3RaVIFbrB#~RT6gE`,)tNa(IitV:j#kz?gC6,zHq44:dt^0T#h%Vl`QX_u[fT/vWz@6G-,D/?X~-gjy;kP2=Xjn[lP)QNrYwSqmd+ZgY`N6r8CEwWJ8g93JWK1sN%HAEhHPN.v_u*maX#b=b%W0[T)9#v!Fdh/JtN*?[:VM?(v5Ye1MgFpSl;O5FSi-Q4y#dt}enaLKh@gxWzsvs+RBrL[%Q-8hFc0f:%(a@!kXZ8#C8s#+N9DZpm6Fd:jB9B+vsM+3R7A_mG`Eg/.r9^1qb6rd#7F1I*J4y/eM0tVSxs0o,EO%ECzXTldfmAaL}PVdTLja.Q[EW.89dJHn-1/rdjs[wuJ.4|VE93|:RMjg_(Scdw/k!6ah)E()RcS?2EMyS5@mhC.^161lbNOFj!McCX.h)t4?7[#.bNwLz|V;@r2Oc*CkZNG5ig0tE:c:Za:+[0c%F-?B1*7Dc!A5TjGAaWx:)ehX+TbEHCg_4A3McU9Q7O1o~g%|?T3qJN;ZyX^4!-.FkuUXB)@a(9-ST.yi-+p~6CzXY74jaDF-tLxI3FW@KxE|p%*E}cVpq-:nBw/V[qfFTdMiFS7#:9[aW-aR@(b5-vRqRf2vW;)E[E.gS7lrjcuP)Mjj=3nuYL3#j%tTqA!WZA#+U=3;w(~TQ-B1.mDO*[)T[,KkNq8jJtp:Kd;[sAB+:G?HXQJ00RzE`mnr+a@b;c+NPCh#XNVG3*lS%FKSjwMuR/i_Nc9[l,hVD_b,.Pzk8A/A/G%YQF.?~[QRT9=/tShG:.Wp#Hd2sgncKqHuj@[|#a1u)rzWHa5;(a#q-KG((Lg2ftuf8@UxUyp=azOGxJsna4-w5S@iN;vmUJJ3_[EhsLNruIpl|d*s#*h*nUdG}LJF)|0;pvQFs6j0_5i%vn);S!#I|fwU3u(R%L*3oU_KTw@YL#V73}UY9_xc8vlvvw!_`a(V8Lt`H/nRO1.WT,-y+?TDHsB/m5C`rt*}qM+S!6[,c@U//eUc~DL;BITQ==x2:l#|#;657o|C?):#jAbH26fE?b)ulJU?t+[I6gM+)y5RS*ByP#!WR*QnP(e9_|,S@A)7IoDx8ELZ@,!15!SS[??cO4=aDBfb9Wrx-P^D92tQ@5wzPXuppojT/XE+D8qnyN[5X),,b6b37AG2p7h0j13a)+?-I,.OxuaCjh#zV9*.lop8ANQL-i,owLCMElm7gFK17@XoNc#nkpt:B)C/2I9EJ(p4443Rx6q4APT#=nRuN|5QS(T-dt?2%Di|m+}p[gx5yJT%3mk7CE(?)9d;K_LoK`I1wt=~N@BYu#L63R,TBzsDq0RRG/5}xDsLTR;k:Q_fYTDjQIc35(8b=L1u(z?2oFjuX1jaku-#N+hy+r%U=L*6@jg22rzmUv8eq2JESgomRC8eJIER9N0VN*-P,PiqU?VCQFaaO/Bv^yxgt9h!4IxW#p?igm;Z5DB=|L~`D6jqvW1T@fQP+aT*PMR*OA5fGm#TaG7U**Vq3DQJByIp/`F;LvGV4/@8N=?g,iK[(Ym6(s-}Z=h}yPetpIAcI;B8QO7%E;oWyP2TeTnW?=kwlX`|kl?@x7Fapi(ZooIY?uxDOpDTkk7uf5IojNr0%RmS;TUDH#}x3vga8%nY%k%Hw#VEfX8r@vJ([Y41}4,n2Fle:SFa|RC.HaEK-mdJ^g#j;LdZaN`i0zWr1N[~lz)}p.,85BPE%Y}KDiFAQhm/.G^5fo?jz52i3|s2Yu-3kA?)2xZGw9uN@c)ri*dT5*8nUgE:wBm@r9Pj_(JP)tupj2(bdZ:+0TS2S+2*1RO+#.R=qqKj0pD0d%7=.Yqs_THg/(0A+;O1=gz7G=A@t*5GCNKfJ~xVM[8kkqpR9x[#0^,T;~O0WLO7#6b2=U5iE`T#[Rug^-tsy191ev^dsT=Qdo9V.2erQMPM-(kJ)._.XW0:/(Ho-.Bf?_=a7;q)T06Q7wjGg1;hc}/w?f2-(Rm)ns;v:S@:(*yY}JS-8U^Xs|sW7Y~kbr?6XDne~0lQ[CCC)lO?`Ag5=ydem9Lx-aclVkm7^zMsfLBZ`s2?Pz5*JZAky^eB!,8%uy3m6cdV^Js=VZ0)MIT_.(U:l[pkKH}E6qvJm;aNAcgn/0_0,md+[[uREM~l-TRuyY4QGQ[^JcIseyqMvRCP0nEG=8.SHPPlwx_z411:!|h6huuI|-,RHo(0DxFz`xDqx_yUpr/OhzTnLe#/_+nnn|F2-,Zlg:KBpBQnLJ[XxXrAAn#5UY0AfCdgAocnirJe/r(CUN`!GjH2LYjW/;wohze*;`F6gUkk3!*0QLue^rusn1ICOm_vdd}0Nu)pPRyah+#PfA2o)PRK6g#wDDX+!up7Q^xTxuL+!fMeOiKlA:#^F~5q--t+,u%N(`@ILBK-~2y0%;)qx9DV_c[Xj?98ffu+P!S[-(g_GK)}qE.#D,o7k^2bLKS)4+n5FT@qoFE4+n)m/KD69=EQfFl#On+Z%+72HVh*S/6c`YQlLxsu)Km1d3XI+vi^N.)rPn3I8wB!|11+D+E9u/G-[/[[+R[N4)O^I[%8@8FW5E_A?xTiqQA6!`h7-4*m3!,fc.PC4[14u:gFZfN+|of5P|SA.l5?XR03W@Ny8wA,iI9-[@Bm`a90@W5C%p?kn+xFxn5vI9FmKnp9NF8,va/oq?z?2rqif/gBcIYP:WB7}tliP^hJJ+M)D)1ID~@wEq^%EZWQZSBV0r[40c?W3NQegZ4p73vJ4%Hfl%C5|rbgW@R~GSH?[Z_,C2k1rRiu%.%2NZ[qZ_5z=q/J}X[gCz2!9f/RfKF/5ub#_;=WIulUO%kq!L#fi^zl3F;|wnuoPn,uWe/KMc=/U9A8;AOxkH#K@xXx1aYtd3L+tKmN-!,fK_S;eV8vK`kAb80/Ef:@-Qw,@D,(3d9E_U(F0GeLA5(TZnE;Q(c2bUbXH+lDXjY:D16MpHVa,%^WOnmD!fs^nWFbbo2jlOPJq`HEVf[.t,e|QyUAYxXkj/WGp)3dU;|hgM6fLd@sz7QU#y}ZWzS`RDC32bK;Vq}0yt!ZyGpg^k8OLkBw%k@X9J3|YqQ,-oed3cU9CCEwwl9R1.p.cO`moHt|NB/%vjcl;X=LUH#.|Z-Jf~n_dqQ9ts0~jEBh!nJ?0pIBw}rGY+Tx+*`-8Z,as7Yu[:t%YgDp)x%S9X85TnK^cluMmUwgjyYJ`XIP!;N-w6`k#S6|DT;0vK`~zQ*X*E|(ima)Uc[yG/x29s}.Hb_BWty!VR`(a}K^MlNhCZCS`LSMVecwl;@GGPr6~)jvbnd23/z;,}5+)}fRE(Vb_z!t44T)!o3op7HG=A:F/Un(A;^pU,uAilgeg[xK`s0TfLq8nR`A+O/,smOO0T!.pd5w-hu8oow@;gjUNWSP:U%2?OihgF6iuf|n6c~ZWRP@)5.8u/@wcK7Z9mX@L)u`M6=0yrrpd=av^@R?=2NGX2C.Q8=.=aAtFxmW0=JPp!B_sMi:q=-i3B?a@!h;0u9:Vd.Zmc%T,G%t7rY3!J)+OqtQM13iAr6/SgN`,!K?q}puPfS1:K6N.AQN1tl^X%r%?rCPbe5TQT+qahOW4;RO09,`ff|I0;g2,N=!Kc%c*%B9g}ybLbm!JqCgQ6@RaCT;RPI(RRI,wUb1,M5sjj|Jm@OH4w|PU4Nw9%(%5YJQjU|*~**n=qD|PESkifV=Gz~`+jN6qh%T%@baJW|6Mexa8l.Ox(D1apZM2Ng-FsZa#hU^.oEdthg1SUO%RL#Rcj3,vz%MVilWhP5%N6ZIR@9N_u0/!|u1WL2RhCCEyQry[0OpL,[jR_QXTlF!3:^FKK/i/g!B2r6f3=IXITn0/r1d@^Cd7=ayGKrAF_snYz,M|v6vl7BPf%*a@6K0B`K^FxlLb4N?kvNqEHrFkvLnP)Qpdu%Myh+tiL}gatX=cK4o+[|F?|)MIe0MtO,JnkKt[=CFENnvsqJ@rh#z_mz2yN|;VD[^`?xv,yh,l+5#A+^L+!.,BT%gFBXn7F+.M[`YeCB4^K@8Z,+Z=7*(IF13:lkq%o9Ol2Hi6-TTCJ514l0jfG}OXingxm@Huc6sR2K0GwhA(Bk+Orru9Kq;@(EXQb/,Ng-3r%R7uNvhzW~l+9+wTVF(zq5U=[5uz@rb60hEa7QAs`j;mNNnR%1A`cEx+%PPrHmDqP~TWwA}GZyxrYRCrOC8x[`#M6rpM9v%1o=xp6WHgTvOd~iZS,Fhj?3~[:BEo|6FMU*Ef)xyRs.i*,wH:5tFp.m,)608z[ubaC(dvAj#0U(;Pp_::0)fY`E8ERH6Ty(C:W}2+!_;hOZh2@~~G%iGBzTU40+6H!v[_g#M1Wm9AHj_SpG7^b8t+HJqIODIp1hv^oAee3Qs8M1lghAvr*fGgkPDw0Xm.R:L0j}qil(xz,lDGM+2cgtF@^|u`n)r8.B:++oWa*PlGo}NUC8nr*YT6?LVw;Y%M?g?WFoc9BA)d?roa:ND+f?0x0bDOITJV`3l@%coh#L?_y`P`wwsLo}odn|mcpTb^aOLP`-XiQG)e3-%)=n.oL[.zZa;^2?rS77~:7?O:1}@GE/!`BFEzHPDKR#Q.g8OALw}O+R5g7o(E;~A.7y(Tp3,Y9,BFPAH0RjMSJ(64QP(3X/:v9XLCq4wDhIHLHh?6cYT^2e-JT#49O_MRcJS3p``SY9GWtI?5(j2)F1OOQ;aErxj%TlPG^eLop8e;useNqD)O;3Gn@JM:LckMKO33-s_LX%!UYXpr/_I/=QBeB3@%sE_ZeiiFaDdb`W)0d-/TOLSOhiE3}x?Xb-?dnk_L*y9X`D!daa^P1x=lg!+IuI~Pq6y:NKv0XkEg(g(S0URrS/d!+:tWHFlFQmL1mvQG%~cRQor9NAp.fX~LOu^5MyI!n)#t)+vwLlpVG??W/7zB4MsRE,Ujna4Fh2)T0tpJp6,vOn;y7g^ybz*`kFHSPL8xizfSp?wirEmV6-fmqjwJ%gu?X1kvFOPyL[T9zuM1uFG%#193hA?6F8hY8rS*K_e~Q%u0*kF=ejg^Mwh6D/s0dX+pnX:-Bjf#h|9/nae=(:hu[X:iADUm:s6Hbx*Yse*?OkU6a}xZ!cCvqD.l}j^.^9L,gaftcs~1oL7FrO2+4?Ay6#sEC3*}l,DO^1BoTW4qTaAF-Z^^raReV9A`~,b9:N|T/(GeE-ob;+940%-k-@q}gRc5=[L3R4*Jd;;F9|D}/`4MI#j~9K=Mj.6zS(y:H_Lrq/YpbI^_=aaoNz`E4QKfX~f-1km_kSM}6RinR=FD50sPJyG(V+ZfKiAio*8fe8_alY=Ya3Gk#V^)bEej/u/T4SvjR7jD#ECXP%a#F=Xg;F}ewx?Gj.EV[g2cFzLaI5!5Mhckixos+Ak!@rb_h_h3Q:Ua#7;y[|BTvGT.34D5l`fYTAX?1)YVCR2I[?wb^rPQ6o.bicHouMv3TG%M[2cI1Emk7L6z)P_^M}PKJ~r}BmKwy.mdLLsU-2/5l_;rCH4y_4wRNxLMjAfm?Dh;10-5k79C9/*q+a4rLa47PSW`xWrBd95z4aOwi|Jaf8OnRg5xwY%tW9Bo,6}APL5(yY(}MpW:TZru~Ps/3aSx70aM,JIb1~%)H/ut3V0_lYU(CCa/|gt@P(VhT(.liXF2Fk+MJQdQigen1hQH)9?Fa20=)x;@?a(!WMn06%Kgr+zcm}(IQD74bJeciDTZ%VYP~3Gkr:SejWo#Ast.v?,n~@I6?!_?xcFC0@;v*O4ESX+zn5l%Wi1G%!44amy2nX46N)ZC=bDK`5[Z1n*G+Vf,5WX,M=xe1/i;:nZl_u)C!vB3w)R|/`KB4.j1n5hiqurqSp)2Ja!L:Uvwx@oh~O-AhF9A6S(I|95Q#yib#0lV_nDAHgr*!J0^s47dw@aArNv[iN_K4!31Hn1Aj?yRx/XbGGu=,wPyu!cgI%(;Y)/F+dg0LFV;jYofq0Y[q,bcxGb=NteZgr|(K/rIdqW/fI^QG7I:3m4L%MKGXR2cw*jr}CjdyAS+2q?q`|XzNzrhmOHI1|?Z8-?XbHjym7hFA8RUiN#r`cc6==,CV[E5aJkfi?qpf}kC;78L10RG9u-`n@f7O07+7_Y1LtVq2@w!he4^+.33YgRLW6}doin3B5Hi678dyNxpTFw*;)+C1HgZetHe0FDfQVPN0;mXG_D@j4hqsD@rVeBJ+tjAVz^jG_MA:UUx|_!/g9rt~0UL+.lmT,q24?hp+pRsL/+T(;jqGt[O2I^hk:`M6P4O@wZ4sm26|PS+Yi,bOI#ckAzCC7a:hgR:kirV1(N%)114X^}GnhP6=c8k-*|Bs!k018K~q=6K0}i[R8}#`[4Y6ug0}g=!7w.G(gfw%JQj5aPFIx)rfN.p}A4z,YWCN:Bm1,)h+Ww1[z0s6IOCS[JSv_^XGdI4B^4[.y|H1}Bt^a@xuS#F|(i;;ZQTaVN3T_2euJ?phnC1`d96=34axTUJf;*,^LE-Ltb8i!yG7`nF3Bn9f1S?XW1kxk[+;phOt%)W`/v#}_~~#X(#s:og*7-i)VIfqw03:fmPIcgm[BY|.y@8Oh*LFzC0Gfx=/l0ceViF;uXpd=)6F1}5-s/l~zdEI2xbu8cREF^0KbX,^C7ABOP4kWu7v[|3+m?T)kg,v0VROc6flZFjEb;y`kniUlYpW5sDD77/5H:wQ~@ACnF_T*3qa5;SGX)kqbzU2He62vW2YArXk|lAr|ADk!y19AP2^2QJE43y_N0jc:VXN)8-:ZW3UFsDKO[(t^VR334N1;T0BOm6Af2k.GlCy68xfJI-oPu_76b?%3fefcjCv4:[(0dR26(s|nfDH_e9@OF-n1HEdBk8Lju@Z#_HE_T3PHIVW.*_F(9aKc6*!O^PUTZnhKv6V_1?5@Y}(wo=;4MV2KpLMPLV..I.6X7i|%.:/BzXhQk[PMprHVHuTyL`.SI-[qr0m-iO`,-*=i-nYQUl68!hEdl8UMUZRTk7/*MB0U`zrJ:i^wtE~Qiz+dBu4r)2/#!D%HvZkV2iigPkwiZ@1~A.t40_;ojm_JK:Kz3#ZVAs~36JJEL+6ACz[ZYClprX|1+C)9ib4`C@bN_/g%GQGtNT8pBlS9/NlTZ1bv^vr#;s;#^N+Aw^am0qkiiqor?o:p.zVfPwUJ1?*U/e14HdUI?uS#uwnX6?cOVufT|vlT27lXI0RzZ*s#U:6-..YUlS5i3vaHGC^-x%,Z+ow)lbOnD_uX},aWqJndD3ZWKX3T%,-ekxnNmu?vEAX%zg9UYoWea+1l4WL):EihZM#[w2Qk9-zR}NQ@cFICfmA(*kQV?H44.^SH43`JG-1b:?lW4T:4tfyHAMykY7Mh.qZ^5w9m}o!_0E@WgpfkEAKd5%nFv2`sZa!A@7tZ8V~vaKKE?SmeBSC@EGgEh:!kQtuhe}72HL80=)Ht_+_8#|,*~(1dH28G@c2bpyZh9%qM.(MCXI*G@.BFi3Mt!@BWOUH36X*5K+n^@4n4H8sbB`;p8N0vLUb!)hT!fA3_#G;,!,s@ElL;-a}~5}^vZNvGur|1dc=uEn3%eUV.yjB?IZ8L0l9EKoM-er5c|_#-=zkpS`FWskUUk8:ag=kYG.t50-DoPD*+-/BVG^?a6u4-B^r#rJlQ^y`V|A[Z|%R|/gQtLN~ENQN+eXrCS*.0Sfvn5gzTVS8Z(k(Z0*xef}Q/i:y5Z7hbSrWfNcHvkjVpla,F9K0aNzXey(l#.A_B4jzY2|#QE`f6mZb``Xh;vzQXzTF[(:.L+9XhdMgPLk%eO~z`=^CAyxm0.JrVz?b/zkyrCP^eO[N09cL9(1N`:|pmaWq*m^x`fJ5UuGaR,P)5_1Ix:M0GSK3FQGY`+*Th6Z=Uvl,C6_ArGEC%S}B}w.=WnYJ^f379/Uw`j%A5x(5A/sU35@xJ`FUR7ta858?.9+gg8LsF!aQ9-t#9c*2hD:LZ/3g3-fcWyaqlc.%bM7E_kS#u_t#)(Bws7H)#Lf^LjE[mY,@EWK2OpZK)B=Smnx!??k7Hc,n~kS9[r=)[:IV,.VOrd)*k}3sy%+PS`PK),/Fv46O^VC2FWaPFv[=mvE_Yrk.hsfuXB*T};fWTOrhptTpQc[/S?=+^ygs~qJzuYpBHs@SG|Dm[UlkaI?8l?dL~N9.OIngFBk+AALEA}Lc!fom%kmG+y_3?nu6SRJtF1mqX#kY4paXqAlLs4,=)dFY?~boNk|S+6kKN,?oxD1o@!k0k:j33m2`D/ZIYU:O-RMoDX3?RQndjE}Fgl^(sfP2zD0si+s/ucYFtx7jjUY}%tP?melXyKpccg}920;rSe6ng@koHirELv7p)Xj,O=*W4_I-JwuM+Lfzz(j:CN=%f}FX,q6MB~i*U;4iRJC%aoO.7S~flOUW+.E#@1O`hn:xidHOhr.pMjt#EC6Y==Btb63f!:/WHU*1zO[Z;%IKh;3TI#(:O~:#|9+TT9SudXN3DZ_whqDV3T~iI[a1j:+/W.frR[M^?l}bT%Kxy||BO@3__=|PU_r6P7;k~M36wK,@yHj+=Gz,ez4?FU):JMF:l.+}gJ(yoa,~-ySTUJ}K^uify61EEkv@S*Q!yPb~)nHr*8h*QjZi^BoxBJ_4A=r~:m(88lWighUx,(4PW;ofq8IkmFgHvkuby8Y!)ge/[v2NtA3?E*2*:@*rE.9GVL~W#L*4rUxogg!Uk7bKz9aUU1pzbRv9yu:.b@Gnbtc1Eru+qZw#VRXZ)6.IH8hpuK+#F%^Qj*!()zd9lg|/v8dW?76wZ~iI#(QD5v+u,7DqRb%x(1ywtW@N1/Bhj3+yjbBv)9i4`.G+^vX=116FKTs?aoLTkU|0BtueV%2,dyKk7|`ph6IA^y@8b[.owqwnrka4Uvn:!(S36F8d9BgBfdHxKUv}M*+^tGpL2BW+LZD:dWl}`f}MxAjQZcl2[8rUCO,1aG[:oYBDoQgu3WfdkE3Tvc%InXl1%O[65@yu4_O3+0idXZemYz?lnt)4mkFAx*D69XgrX.}o+^x;gU~u#XtdpBx-bt7cr5UPs^;6k`aCzE!s`:Sf!n.e_dxFAchAwwzrz;hG~+d@qOiAUNW%2fc@!ICYh)8+81dz*QmWZeu9egfgsX-D8`w8|+R+DKr`DPF`Nvn6LNPrFXA9srj`71QG[u`|h7cEc6uHbRaH)IxUXVAX@j*N%dj%jbQ_|^WUh^Y;1Z?lZEgUjHtCmr!2pCnN[-Ezy7}q)!g4-pDwW_q!W|gcqQno2k=:~BE^-qklF}72b?y`aIJc6oA`|-2m;un2v/}U)xtC7C=4VxaugIYE:)|%[QPus3^)Vp82aP?sbS.H^}wf5~gC!M[a:*Kb(XZ,w~.nm0_S88pmB^xw(UAt!:y|UH9E3nvQuNl?npx+AEX}tnw+c)2;kmd1vyJ9doYZVgVk3RzZBA7Ho2Dmp!2U,Qs9ToFfUxo8#;b,JM+ul2M0a_[kSob}-1`IdEKRDN2c?j_J3%j2HB(xV^(vKal?(l@PHC.G,ZF==|n.S+/8-0fDi0w%2h//)nEW/s~*le@S!%iY|(DvQ%oCWV4S`Bmw?V^+6tEiOab-o^QZTautcDphdCJy5T)E.+SH:il`_UOjVo;2(4:kj%kKNx6l-Oo+Jrp,hSi}Bxq8[-GJl,`m(87awOobdqL-_utIMJYjsClk!#%%`zKoN#TE#u(ej,.lj:deQJ0K3PXRaGz,.K[BmoYjUo=t8D#vOLe?)*T-1O?D?psS+*pG_ALV#+Z^i.MP-u8k15u?[(/QLsl6aA9!8A3Qy[MUHsRml8%P._;@a1P-Q#3~xTE%SSgr#n*.QD3HC0|d9%~z?zD*4A-^-0}27+HjB@AwuWl/.:WHikC+)91YT0/:g,4k##MtN,TnU5a4uk=f)o^jT;4T+;|y*g5):(H?(hL2trN/MQbyOn3nbz8@.Vc8lm[|TDx-F:D}gLD[%Uw;bj:7NF-8irD7;nN|z9a~m2QMw9dR|U7)uB%nT%Ws`wJ1-k?pIK,gBC5AeH.GzX_4+jp8!Y^M^cu2JmD?!FHDKf#X:K@/t+86-DY7Z[z+EZ8U17e%hU?=L[#bIFkGRU@w~bO8X))pMo8#wqdu0m[PWf%kCJG06d@~gwbkS+A6^PkUIv!R7jpA.G7nQPJZe5JX-gwq,_Wf1fM#IxyKy@:|f}V^vfn(}U-?(~@[)rMNZ_V~cmA;RsZTXfOij[[*#t[xC@RFMO6,DywZI4^rt*v)ZQGN=Sk%@*r!5eMW!ebJNktH7`Z%i@MIHbs?+/=(5eUTlDxqxB!@nqa-L`Anl1OL~6r8,45!}?eA+y9UHgiv5EnC||NNf3|/.)A7qIUl}V1y;STcLx7VXensW6qF~*^Bcd:o)6:vQn;e;/M~/O**w`oIB[125b(v=t1/@ew@mWI49[Mo!.(:E)K@Ld7d8qGS}5cjoZvJeymiKwkSHi98Y(G@iiGf5gsN(3prWaoAc%;a7^Z;I=5%QadV=hw479RD7}op%n%89MTI?Z4,keA=Qj8d@!xW`)64t6GU4p|g5)?ZkDIlVnW)O/c,}_fKhC8|;A.r7|DGlp|cuVOjXbFL7(rQSh|I5Md?DTy47.qjr,k~:QG0dc;36-eZAE-UQ:B!xmn(v8*waJ-*ov2})m}Z;9u4/C[IQnMv@ubc}y/yd6Y}%%4:T)B/DsiROBcNwfDZ/Wq(XaA(/Pc@HpBbi;SxAO1;(lVm=I=6Lv%6Wx%L/BawG7N`^kh338!/;DK/^FUX~uJ%oY3OOe4Iw^t!uB|(=gjjeU|Hcxz=YPHfIP_JmRcFxus9a+RT.u8u((S57Sx:Ohn[Fvma(@7/o}zr+Oek,JLU,9bOLOJj%:%V!~p;?:tEkP2u#+!:K+.HQd0#n%FSlNf9`zotPDB27,q.lan[9vJv^HJyr1N%DmIM`((|5X0q=*cQQpE8GUFv1q2j:GSq=?n2HBvAZ4c4yoU#zgHBBCPHYT[gXNW!mDfEvLoJl;oF2ZmaI-EA#?:b/IE;3(xOI@sXBv%kGzJV:bjX;?EnnP3m)[p4B,78JJyaUqP%P%qk_o|qiIAPn81UYlQBv8thVN.Q8I`Q%(=:I@9XQ+Q[iFR@Z35GgHsNa.BaD*cb29DIbEybUC+mP~:`g;2NVzpsf_iG`vh:N^/NizCRg__lGQ}93D=t}R;2dQ+r4H-=*2fqY:elZ2LaHRDiI|CH-I~~D+Bp??%bD,lUHIpgx?|S@95NKdIXo4E0koSN)`JJTxWUac5RXnzFANExOcJy~Ng}cSA@KU3QAt%#`iY0(`2[;^0DdF/FYphj8yf?C1NZ*m+x/m6(P.s)`,a4q5R8#oBEeEV^t;EE,9Q*qcLqt0X|^4kED!Q`xFqetI/OEVu?#?:GG6nYW;Z!vH_Rm#4/X4PF:r?JGR@^CW)JKs5YzwN./IMXXR^As-4}0;b9q/z=W^59[t)^6OUFj@Du0IyyB.Z8*4`BDqZ|B4Kd~R652+9z,96p.[)7suz-^D:1,`f2Vi?Gl_27-Q)|P!_d!yrWA~lk^xpUS-Gj7DT)fD}gk%iS_2Hd}.X+K#I!@3(EuZjB/FY;**FFGsK#bSePbeO/+c2xTk%dBG*g`)oz8qG|(W?p(xqilPfEW#GW|C/rO-eL.)F8JMW/jw*NNsLjd2I4_TDvA^-O6hst?2XWR@,P+l6GDDO^^9~(RS-4KJns(,5X)(5d~URG+eI*?7?JB!7in)Mv8.4Rgf5B^PtUcRIIVSHGDb);,S_~|TYi/hV.),AL}[L5FH=vOkwerdY8z);CtRgLLk;kvU^([H3,:!odrj@ZMa|j+tjdp.p1Nd9=KKZW-NVP7D9JQPsE[r4S:yn,_87(zWIN/R@sA!cyzF?rO6!g[j4*NHXJsR697kl04g!cH-657X/qnGwUXy|%AS8;-J`GO)Ex^A@4`d;nhS26i4mwbt_):61RiyMAqb;7--I?pDWK55qEy3Yzqp`8,/TfwtgNvpd:56+w/`va?VBsMr4W}_.BM,CdYKkH?M/cxj3zJ+?f.9U5)D,I,j0=YxksX|F71#`(4+a}.y/UU22)kPb_Q=P8^M+V7*jpnZss#0sf`2I/dZ`k7LHChC!N4PAC=p=rkQ|v8gn5:,n-2J`#EU4zEG0Dbz*7!8I7zmZ7TMf(a+5h|*6szx7UMu0oH,f52.7_!T}`e~kQ5jSdxK2~Xl6Yw5[Rpv5aLxJp)Xh,6WIT,`awt=gsJI4=d6bK=?(Jyy*-!`g:/[l+`_2O!s=[[c+;`1sBD[ey`AA1(E2wgHZJ:S`(Uw.)-k_ym-[IV:Eyy0RM/0/j}C=QHbqzpF!,f+K5wBWr#@der_~=uh4E%uRa;.t(8zlqeKYXeV[VeUjX69t7|:3@g@@Ql3uwtJcUFE)[s.),phaek4cMxzj08Z62rNSC6rc(arx,p.oIeaep7c~s.1nAO=RSFeDvBp-nCHU=rYJg%Tf7|H-0ssiBNTPcEiJ^V?l~z-Aze;_.5A-xe)Q.nS@9~;PN|KS!)3!O_px*_[EckzOK7a2E^ZY~c(GSB^mUF_E[yIzJ#s3;(IaEzA=D!tb!,IcJ}=wjvAG6QW-,^(p)knV8!nLqLSc/A)hpo}mZFYUc!ZO72D6PW7p|s8Pk6fuccFP16;u+=tSX,mnH1ST,##s`W[/Gx#xOO3VZx.^gh8vwH8FWuiBJ/`QVpf[y1lsI+0;x^R6fRWWu-DPHFkow;^FPJVLR0uO|-/5.JZzm95m*9Eg4h=Qxze|D-d.,NKo}IsS2U,Q(h.LM/z^:TRL3?ietksqs,)=#[@L4zac,:dsO!2N_.E+ctDg5(v:qcI9P[!%,N@oH|F2Vy_U=V4s6nOA.#@uryd?0UvHtzG~xiLq4Gd1;|n.Zb[L)xFbKL7B@ml#[582Nip.ypHbKxU!cDfB`sw:s4g4MR*Vi@p,#Y^~+s|%c.LARkLs)5=`oAu6+/X?^`7FtnYYAD~qFBC,o~w|RG!/zU-iT(8S^g*Y.%!W:E3mzq99?nykkS_H.f;i:?ub`0qb#-+Izy#:ZCBs6?j,3rzZXeCdv+!#gX.HC[-Rxa1yXTZ#aR+``LyOv:/W9S@*ml9UV7rOF*-cIcfN~DayRGSo_6?=_GBWYD5R=bh7ec^kriN}GmW,y7A0`m._Cs#Pc6g^7[J0@uvWs-46sLPP0FcE5=IhWqejOrEMZEj=rpWS[g=kGPm*HknHm99N}`yyB.^m~bn0oq(?e-nZC+!OC`=w_NRNdMQw%bdaibX1y3N56b`.1qn+INY#nZ9i+o1@F(uP8%c3}zoYDF3T7YJHH!GsAmxFMH=R-Ml*t+rW;PBIQL(l+JD;gy|e#L71)dJKL@Awv|F8WN;~I-un#ESIGil`9-f@N(5Fs-Yl?ZZceiETO`=sh/tsxUbHbX)rp1oI=v}CWKfs9a[)x(:x?E#0:j*F|q3)G.U:hvh#3*oWRh~XdY}YHo2Piw4D@,g2^y`/S~*I.+JnUMuOM!bZFetnD+%Q#2g/VX,,[,fl0A`ombiX^!-EgB?eL51qiZ5(UKhhFnfFtA4)6V[Z|tAMoisb!/|l:j[YlxUZ%RiDoCe*ce9F7LC`uhpE2Ga6g26uDAf9^vV3DtNWz+n`soc|Y)B9~S?GNl?(gyG4S30q2xH64kgckcBVEakP1?u9;o)B#/!eqC^r_uaxz%F**J[YncE/6iix|QRMXHo6P_|FOE,Ds!__?l!^q+y,vD4|-hZK1E9xx~BKcaw.d@F5=7tZYaYE;uyvVTpVx#!MDljTfn!f4HC.TIe.Yti/uK~F(cBGZoO`U@ke)@IQpvaq@6A:[}.9G|(;rih/~%eIIzYD*DgOD?LbpGk+Q#^T907M2urT_7@JW;1q^1*nm1;E5ceHp:uA)pgFS:V=y;pndL*8@h7}e-_KeM`t=7btHP(qcHj9-5,Z?f33#YnIo@9Vk;_!K7QEdnDZijM;}6o,(~mPl3EAq_#J#8_(MmHhg)H)8dF@WkR7xR5Kt(4#!3@UPDK6(Nhp+0SO@VGFXZ|0zf87Xu[Ch.+;ozSg=RM9Okmw@%,U@_zJ:f,h5YcuFyJp53/?MfW9@E~WcE81/[g!NGK^Ytc~E:sser`I,^vF@yQrsq1;i.l_Ud5@V3J8FgFd^W=;qK72O!;AVv@|nt4c.ECE-Pxayr60P/@QPkH=Kzxtlx?Z~@ov0fhuZjym~B!R.qcAyaCYnPj!?Zb8vZTo?uM*coZY:7=t7TnHOc/VT_CXdq}4,9vHemj^0OO.)B,%Drr*3qrAy^-M2Es@QjLq4}b5d/248%GR[ka=|MAvw_-[BoG.6G8|O}r4!^z`N6|#*w.Q-r}QEZxN%(y.[ztm/p7`*b/`I[(`h!ap#~yVW8s5),LeI*l;tTfKb!Z?jHuXKIQuLyy`laGM1#ONP|a^r^CG`=tA4,:vB@?kPNXF5x!qyB0~eJ)#p;g@w50!}!oawNQ}OzH./(y2B[@5iycq(Jet,TDpr7k:m,?IGY71-7x+/hy#v-Dr5K,0,hY=MKG`CniV9@qg[TLWzw?asBbCKA)jq=4Y5d^@.;T,7uKeEEK#,#NW?qr8WFYa-Vdi}KKWObG7MJv#QKW=A:wG3;G9wsK/#WNZ-/`~GE;*%4nVpQ6OK?W[T1T(!zmBw:4G}mJ[agrU3emO^hg[^[)H0p%wh7L%?Sj9No6;gHmd=%mN2kgVH0f5EklwV2p.po+i_HUSe!TDjRb?ex26UFIt)pGTnSq`Uv*E@f4`M=ZneE_5nyX(:Jcpv?LK0e:G^}FoV0rptNbQMW3wH[[Vgi6uT8n#}8_(86+Ku|jYnLJ*YLOc`=pb;BKybF?0/;rx|eq%65ejbDJgu7Ja^FzB8Y4s/@o,WP4O`j)ZR*;Aa73.B1*7}H?dhOiB8=F,!:j4(~2Qj%y%G4PSJioAgdBOC#zVg)|`Y9:w5.:Suos+M|bNf3CbUEQGO(H?=b`GRhbyYNi2-PPi#+K,NkV(@_mZ?UYQCW6PV^pP6Nkb`75GY6}6e21|U0:9h_MLuzGuy^mqv.Xbr3s0me?*/0E;5@/#Ze9H-LLW3xyC=lVH~y.G)A%B3::g=N(V/Td.9~v?*76u-~S):MXo+jD?|JKnOyOHU0d/g+SfdkQvH;8B*GpetEPM^:0DD1jlQxk^aUCI+!763:T|j(LJ|lim`C6Calsfs.nc@rSy5~=%W2cPTPt6d1KEUZtANn#DUv}U!PKZ=#8UgY;BrG`QKws*rJy3PQUy9CHqu.*[jy/+G6~JQ7,=8m[;WNk)M^Qom}EZGm1|7B4ioaev5nUwsV|PT:#qOulB`KUqzaJ8PqWwAWa~}qq982F!LS@H`#O~d83nYeswOAYREj-VN#ZE,JT(kLUGhSH5IV83vUO3`5a(yY9@uHhD95kRre^x)MBd17DFrqNaG;V)J_M.(LwXI.K}ap2P?0gx2VblY[m)zBkr1D^Gc(h[5HfH+r9W^.l?Qm9xD:K2L_XHc0Jsz%xojsCG|cB:Pqc4.1Gq92AX*.QeGWowY~t)lA@KKTB@W|u2tQV?u#k|D5_@[LcPDeWZu5Uv@Z^?u0NEhSfIqG2mj2,0(RlRl82~(p18[K=UBpB|2=.#p_sujlPG+-0/U7DZoI:st*_1!An.@)dLQT%^9(r|5S6zx=F:WC5W;j![.}eDjvrUsevX7r/a*;SlY)y(ZK0^:R3jjy)yXxKz5;@NLXw45Q(TiU,h%:IU_;Vw)ED(DW*h4.8)zjMynmk~l4,C-5!RaG=)h`}X23b3ESB`:6V0_ivapM|p2ft^2:.z7-%)=XhI}Jx=*02oZQXIhLC52?m-.((u.(hfElYyPfh=#vrg-94i/(/qoAlDqfk3TYw0R-hJ=R[`7d#Dp8VnnPO/W+nkm%b7E@G,gIP+:b~;W+(I,#x[K^q=oLrh%V.^DURUFJ)3?ES!pO(wmdFQ02#F@t?k6?V9b-,oYtJ_=o5apQ[k=e105*:lq=ikbHdIon4SIMM0~W[f`Z[l;UjG6jXpvkD3~Xw2WLsFfBm6Zg=3K5,.TV#5N1i*0wsT#76+;,`z^wG)^sTRwA3xUp+#D[z.B#PJny@P:5Z*q.Toe;xJ+gAdAfGdL5S~da?%)GYJU@YCfI2g*iMw0t`%A8*7FhBW6@ZSZ^YB9Ugnb@jn[IeGHx9m~8?k(e.mYo*lK@q2Y^|MAdm~M[C#JDkL|01o:)Sevtp7eYP}@!uQ1NH4I1-D??f**c=Btx`89xP(gXcaHza~,!qT2xRPtVY^fwb.kRK}0v4VOkv^HGrf6n7PvXOB=4:kxhJnL@/D}gmU:e_Au9WZjR5.ugy51IpkPWZw5(SmB%YDUmWq%I^=3lO6V2|JXTTF}bUr:H.F!^-gJkGyElaccQD`Bzc`VcyB=;Al)?+8;B/@UdRd8RW[h~o(XxrEGQ1HXx%pUmtsJ-|Yu5FQJGD82Mjd+Ns*.LC-:f60f(;et,/2q1+)ca#I557/VI4Vgo83q1|X+rf!MNlk[q9GWVM`|E!dNem`[nGZlH8L^B%iOv`L2%DK|@^m0a=d1ePjvtAz+:PzYD-_(`dFY#yWMxeFwjkINFymtY%vB5YRIEuGFi(cN|Mlzd-;x^bfK9dm*r(w@Z@B_UP6=`xH}5|Ez1WUpxkzjfsWzo4C;%V@38/y9kaT[ta}8TCnC!R(6+jT6l=.9uN9e/%J1DdKGl_%t9kY7u.(I*5gg=Jn+=;`8Qiw)!F*~[vQb8%*Edd1-v?/HY+cm5-kg*d1U2}2[2sDXE/?W:94IxDg1+/YNp%A_v/KxyrHHL[ZXmPjM:8^c#*,m:9sgDzsyH2@c#U,L%Hrr}lGDM:wioD-mGI%ZQ2lSWm.!SYFKN?/ryio,2E[w073b7)lN1zA5s2|Y)1Hc%e`2+lZkf!Iy_|M=#rI?HE)yXe)vA47PLDs:o1=+3:#h!)6VC)v)6l/5I1|Vfe(ZYxE%:SMh25lY+XqsWb4c|H|@(Z1z+).z,9(@ricW5,pBLz)J3D|Om(nOtrc[-uZ4n/VAXjKKRusQn8HRbR12TIAVa=%*bB_SV_!=UX5d+L)Lhy;REA,5T39i7~yPD`Q+`kfcDHZ(yn;7afZxkBy%^2i4uhuh#s2Sf.o0OO15AF[`,Lk7(NaLM0C!dHoa8/xq(8}i0g..P@KCjF-yBki91uPE5wJHj7wH!fW}!@_.@%EglBza;d5=jyK1MF6J%q12Q?w|_9a7)XUk%@tOAZJgm79Pqd/,e)[2BLherw?2g0JC0fhXtAF}3|=[Q[3=`:!S*B2:ND7h%Dk;x7U1RF;9wapO9j(+aLpt/?SW}+q`7lD%^bKeX7.mTBN9wv%;FHiI1I:X0gyRjft6}77Su,bmVl.A1qP^Tp:1Gbizra8pL@vd?,ewNyvo_b6J}KQ^)g};l;,,@_d*cy@n|oGolSG3+/8HM;^Bb1KPLd6!TPZ%(S%dA2T9Qev@xS9?Xd^uzqAA|cV5+A(ZmNs*agBK@%dObW0uQ~_6f*2L7/X%f5)Ei%a[YB47U9WWHAlUH~:m|Mgd@sA-v,/BK+d(gRQJTbzzAUAf/SB26^((GhBwLQicy-9K5;CexD,t+X6(nF*n;jE[9jdc~Ek68V+2Njv3ogwTLPhHM_OIGyEUV*iYpCuXeXOFbRkqsDhvhrBsqh!@JC[XhEGnzwI`DA63:+sd:7,R.,b4[na!UmT,%yb9B.mt=CHQg~kr92ty,T6?WJ*kg%0i7_|UTWXSY#L)M^snSM;(lH:tejrth)xUrKYHI--lvG~P;aQ_Z*kU)u.t)/kphK[va6GflE%KS?N:NfRRaI?X(9uY.5kjpnLEw:%,pxdXc3jm-1bcW/b3KmD1wnzX}Z?F%NKPyk/v~siO21i_OIK2._i*vJ)`J^(RuCiBXW7^wWskjo!_u86-#[KSl5XgH+N1jg**eRj1EVvwe`8h!E[nH*h;l3ZcEY#9uJ_il.^RvcB)cn1cUHy`NZBNBZQKf3AyD2f?zVIZbb#/~2n:}koDSE*|WFUUjjBXvtXAtQJg[[nFFG`^/C-}Mht6Rt9[DWJWLVjTFK}B+J,=8(wBebU%`NL%FrXAVOHio!SO|c?_#;O`n.j8)qA.d26[E*|tZ:o0C/3zuR-Ds,hC(Qm5`^oV^eV,@HI.Xxraxybn26H:Ym%jY1d(:.x3aszh=1emSuAxB3LG0pmO(B3XJcFL,kDDe8f%Q_yATnSf;VhIB^2ldS=.yPZ--0OVwU(W}5HUHTDk#J0o5b#NB#^`yxdsN#T[Zu[a,xuLHil3:e2}4J-.@:IczvY;ss5PN79jj7ccQc|X~/0ufE^@+v(@Og6YdBW4U@3MD:iO`95sUdO5iFCQ5b5R``G_cC!?MJ7t9Rq84jKPl1cC8f*_/-i?Nu7i0cA24*x=+[CMgmc34(d44jCwPn.jSC6DZEJ6Hwg=u|E6=yRa@@:X#%uxF-x;p*X4MO0BTN?c/F044ziZl-Pl`DB:Ke9tdfL6JYHvX?y/f/VcskSq`UGPCM(0zSg[zC^nxFMWnSu*vcRnLEo-SM[#x1Ossb2:62:(4cX+k_r@6`PmqDs`hl@yuA63PDngn=Y5g*_ap*(3w@Kv*@wgrcA#c|n0!uO`uBN!.ql@d(LhNiKJWNnD!xBNRSX/7:h`cL5D(L?gf/HwUhO}4u|-C4c:0~bA0K~sd`Nk|-o#DS3WW~VPRpr8QQ?xXoE%5:LmRs+um}o!Hjtj@ALeTjP^!10p:#k98xqg,cJ!-iiln4ZUhZ0_VEZ.k#F;Zk?GL3`Fku3skL~)2XCb|xgtb!3)fHG|cYS7mVj,-lQeyJAS`*Ba`vCWW9wbLIw}!q7yTnv6eDwBn89wiK`qRbypPO}jyxZoin|[[fxM2tt3M-AOs/jZ!UU77u!K^,|%Y-MYk*L=oLiP}iePqV`sBmhzqcBnwh1f7_YZkF=j1;5k77fzv862)sn9b~~%5P-r-3dwtP:fe,))-z0m(i|6d;q%:b@U*I+p-cVVvV+0pcw/VPDAq16|T.|yED6bUUpu_z~e_i%tI-1MUFYI9eaFmCRSekG@pK`X.^O8u)cMJDz~U,Cc1|BB6Sci+EivyL#r~WGQxJ[sQy@RS;;te[a6zR`S!P},a@#l.PimPG38lu!CR44Q}t?Z+vm6QSLGV=E%o5To-(6ws[(70686T(Wd#ue7mT1I-tZL0O4B|X`n^=R8C=4Zc3mN(?AY!3;9ht-Yb;47`}SX0OG/tWV50tZQT!+CuuwIo,wNgHi[:C7bhq6GFdp9:yT8F(c:#QxZ*~dZH7KCjs=6J}7ig%+b;}=1*I:BvKN5of%0fhuadW2Sx?-jTVW9W@o:hM;HxV;^S^b4zp6A/M,_y^0^Z-gW!d`aO(j;#j4Q)GP^GX-,x)GI@+32(;BtK,fM!Fox:q?wUZkvLl?S%Q9id!V55y=|^K;T.NDEWnOkux,FZ4o#?0U*lOzeo2_1MEfMf0@Vs%KY:z+Q^/Mttu9/Y%VdEtx60XP7wF0x8lu2QJk29MulbMX[,EHHDw)WXaf?xj1jRA2WHXb2mvHP,AfFc@1ZF#p/|l-+y*tnqzyT8#LpjH_G`y}pM[d:kT?))+Eo-42}Bulso3qpXne-hZ1LB9N-m_OVE2oS@NY?uZ}/TX@6:Q9L|[xYW~,!L_@s5pW2LOuzuNzFAJ35PW^o[0W@VDe2}qQfJIa#9n*xIURQyx@.A`%hG:QHvO8=uT^0Y9#ems0VRr~WE^W~f/@RyJM/iONXZGdlb#0mAm%h|Wn0rLNgs^WxG7?%!7#%p2xNSYc;7tx_.xt7/f:Lhjm0Oj*TNGGxqgsirD:rN`_va-T3p`Ge+-,,HQ+4)VM1BX!_3H-Fgj),`9362t9v32N%X=pBgLsZNlbo(xh1H(#6y5TA6lpg~F|I1c)7?w@9s!xKt9qYZZBN+v:T3I^EU,+dHW,5)/RW)=WIO*J.|J(m8D--Mg*p0gP|AsoCg-YvP.liUll-pb/d1j2lLc0}6W/FH(v;pJafA58|lXm~}*Ysn)I*GRS,,:-LX=[m4,}%w`POOa0LMRAz;v2u9^%fj@Fkw^3je9M(I0:XHht_O9U-zHMoKaW#-}s|_YM@gu.*AP+Zd83,fAxKEuyE7PidA[:bR~`ISE#o0-q0VG-jam4ug4lNMfv[ldoonDaQVvHSfm:X/HJYEv*B~dRNsBeUr(Z9T_m}cGllFZ9dkR#4(flGS*O[FO`JWRTetYQdyA+bBLy}Yf8j;rsG0L;M%ALYln7}%QQ%w)n+6d^RnD)f9K#4lkrN`GeE6vM*+JST@?sbOvTVYbB3wYUfsXkscED::dCNLRh1`YMx4Wlt)NeZt-Ca~Rlm53xU8d}6c5!P8sCHk|xrcAlZJO^~L2ngb7/iigh`~agavjz},u2|1*FL*G(h(G(ONt_c;fH6aUjZA`1Kh~p9;VdjB}E6adOAmf%z./xRakO[xb.kQp=D1aaL_IA;250/LVE,ph4.GiO+bm=fLN5Fz^14zczLx%9IDx)D262/vSuT2+I5f?qmI=Us)S[i0}o@}/pn-ZcQBN=f}26ZRL13YI~Id-zd_!+-~1,_p-SzwN7sF+.e)-s.l8iE.)R!,fquy6i,#Ag`CK!HzYuzu(Ld_)Vg3JhEG.HpZ~OON7nM[PZ;s??lsQb^HW*`c#!6PSpy8uhKl0uGP,bmHaqNEZdy.Y:/-deoHOW[0F(TYtDI.U-2qee?nM+5MH#yWtn+0.YdJP:LCVDmUJ[^XL@3wuPV6HMoMBsnF`#z=+n=?5)/84;8QH-t=eitnO6knOk)sa4mU}H*vy|9Tf=^}}?4NNIBVDTOYP=*8)[VJpZ-P`pJ3CpLP+`c#5W#@=:rEozClTON/-`@9Z)Gu94MZnsM36=:%O?E3;c+)R[Y|V|S7^M}y+@N5D8T3Dbov,GNoc!T7?cu0YSdrd5=;1kIHqPc`+Phe@G=@[sH[(uW(uis[?qVRL7Cv2`FtTsLmy8731Hp0A=d!V;i`euMX_#Ksx)#GAkX~wnqZs(}iS|(%mF9T|/K=hvaL;z_w%;fkB~=m}I9491S)ydPdi6H5A_r:HF-MWq3gj+Bo?t+ON9Qy[wjOsfS=A1oGu`K?HiUh?Gm-GboHgMM?zlM`Gf:(+g3_^6rvj2N@Adb1b33P}xJ~*F,80)Pixawn*jzY3!UqU=A[c)1[xpxwuF2iE23Te#kl7da@}m/KnlY5rR:Ye-:Qz.ho?04YW2,ja5%FEyw=D#ZWHsiJ6jjEeY?}@Q@,7^i*8,hAg6k(@C=j(o8)Due5Q([Nz;M5Jq2hq6nI*`?lY|T(_vgqDV}?*p#namDExb1#T=+7sa7owCiOBEhP):-vP0+nI44h0H!#Ut84[)n?PT=GC`E?dHbYa,W=5(qNr0Eak%gjINn7ZfNXiHMgvu?|IR}czh7jK3mL[BhmNg/;vr!lKU#xhCXblz?^?#1Xm14|g08F/T?UgX)~efUY1C2@@fsGzRjyDa|uK[S*zN/Qr%W@.ZqBl;=lV8wArpT1AW^Chhx-kV%36#iqdU-rBH-|3@mnz|7Zp%3/;1Kr(TxM83D!}doWv!,dN`}w)[HB(X`+-sp0AD~CGo^ngItvF;EMWQVc3UdO`mTE!gmbh%q9i|WZ^`~PEKrwT4[)OjQ(%@MG913+|BsQVHp05nd9FpgrT?uf=(vUUST!%1`B!OZ79.kMd4`Lm[6P(X(O6+N-H);H;f0sGt7fZSWl2.wZai@^Kw6Vm-vs3-T8c2~h8anS/1NsKxL%8Dh2Bt@+u/+#Stn(^I2wv6W8yttUHn7?U3Kvy3W*Hebf2Vv.LTkDYfhdM86,u%~j^oYU)KfC9G~.Ievv(ZH[%e2rwtB`[Wfdo8dbuNjQA;Hmfd@XW`:LDBPkV.arnkc#[4zjyMZsCT:fc0CE8I-B%WjWdA%iL*0O9oyb.:2Hk3i`x^we.EFSAmO#AxYEs;a%Wq#so*h)77Jk}?.)I6NuZ+s3T}hPll.-Vk`38-AI/lyNYd5KQUj?,fWQ,cJ_(v(v8*yvnM@J9:3;^v4L9J6E[PIx10Khf)EZyu)+PQ}OaN2uN*1XLF@wPE~VD+QFum#%vrB6T~oZ,)%h~aD|3CK3^Od#e+,l7Fg9}Ifg`7*fZuj%zJpz#/(umnw~=,fSZ,HhQb+PzIAy6)zyZ^!MXJAVcO_,2p%(W2cw@bvD69V5pgWd+~iI~AWaoUnc3OReF+~~lzqVW7uj@G2BI~#+aFOc%zhuO?G6V.@J3p2;TYI%0/O%5,#fGs+R;^K!07iKD7b+JF3eo_p|SM!j,hxqM;J*Q^#3et)^Fb+K9Aw=x2p9|iH31HbVq#Pa@PwyltXevNBXR-A~@E%#@4*B48|Oj3:IMePg8|hWGWijY4@M,`-Lj1Y1}8XM?InCgKm?^HWGS-XZj=(zRCeYSO@.Q[Y[^J_aq?1R..Zyb%94Zkfa1a@m7/N0H7N%0cWRY!cH^Y-BSS=j3I4cUo`cG#1TbeD#b!TQlzs.O4Si9Kq3nThe!!TK*Tx0?I1K)aA!01KdBE#gY+X25R`z#f|%Sr9)WyHK_8+[rl4/)@S[OKoNw.X2S0J5cP7bSoT)-2NkuUz9jb@C4``F@4W|d24rZE03MP2W,rxJV!79-D?7V[9k^*UDlR_K@WNx+}qm|/8#.pL4p;L!?vl9F#R?C[0fFzQoDGFXgq|IXu2HDn#f=;uCnZRM5(DfuYXPUemgr)HTA9ODyf1FU^.!/6wiK+=8A[`:qiI#@^fOvNv;M~SGtA;-eJv;_gk;qU4#8U.gtt3GZghJAZF+@y?pnF22.J@9#21z`mIvQ%pgtjOwp_dSFV?g-FppCef:=5c@_VNL/`LSNX9Yi)BIp8,H(GJKFF=KDLXqQ4YqBH|5(KK1LG|(A_exmPhm[,eQAJHQuK#3GRIR;_rb[OdAm~[}+*IrLa?ib/A/9!X}1oxI=!l-l[ec[8):=5a/U~T308qUDTliULSrl42t75iaOi4[wxU?Lzw2(kxw`4BxQxxX|;pn@A=^+VNj0%.1Qhzg)Jpr#lWg(yOk7f}+EDu*GcqT,SgLqMkq5,F?!Lz_TA=un|(N[0#nhDAM}=pUK,KOgL9r@?/#)Igm+xm`5z9:*?:rpoI(XS^TRbY[7tUrL6efKVQD6xaNSJ0z78`O8a3r!aCUN};5gb)?pof|.k95aau[Y2.YQr/:kZG%*FOP)!g[bVIgnuI.c@b^.v)2HMyi2t[4rK}=dPEi|(YIs;AAXp|@^IU8g#JAj+^+3O7jQ%lQ5JiQi;,,B6k%ck9l,7p03XL95qLdc2a@%)1^9x!u#%;2Rx/r:/4!7;|}*LPMb%k5qFtN9Q:n92`p7DPivQz@hN(Qh8`:u*zUtq2s@DclDiuh}z3+EpQ}4s0sre*,83phIXo1Yi!2.5P,y)!cj/x)^~Sd+8qs?jnW=7;,:+?Pf^O1.6R^:OBI6NfcogMOg(WBaj|Y?er,gcTi,+K:EmeP:)V#ir.kT,v7l.s}wJ=3k`%K0D0-wLIgaarf01Q^EmtQ4_zfvG/CJ`TQYTx/J_T1gPJ!t8(6sWoT@mh=2Y,#`j?LD56Kv2z3F9X`~a/+:QzAz0s)cXy9G9z;?.}?@[3Ly0a*bOCI_[;xUNOc|5i[6WFSZY`caB5;OFJ|3%!0%iT6ly[czJCcvIw?QLXUB=MTpF=@eO2zKiSRTi+5`Y1J_S-PUxzf:gUJ7C}|}W?mr=IDy/Ud!7[E[/6TvQqJz6p6V;_X:#vDv7jRmIwU:NDzQNihuy1H/9+[lbXkOU/|+Z3F):KRAuvR#5-)qRnutP%lByV10tFpztw2VIm`Uou!vJH%RYs1.z[D,1G.mVANVs@kAKQUBo(Cag;qae^iNQloFlb_knx-I#mXc;73L#ROq@Xszf~6fSGPD4V?r|wbad_A_bgbu7.P:.P87C^,=Q4FUCFU:3AZLz2Y!d+KLAJ/u+[t1U%14xde}PkwN/4hD^d5mJ*g6t=`VJirGTg,*58kkELbRxmQYN4/n1e799m;b79^YDrZ.UIJk^vw9cM5(iVlfaHhSO9%sv%r@z~}6f=T-z?Kak1y*Odp=qIUMz.!c)mAScEl2t3EW!^!VM_()6uLP1jnKoGCuens.hpD1JexdM*QqB4@ezp^Q4prV3GArODMMSVyL6dD8?R3MyEkZwdhF;n-%Y.Ub@bBhDSr:P}`-F1zC+3[?EFqt.C@zq#kIs4~beto:a0G5EdRPglgrEoeU:Lr|/%|oSvua0_uD#G=tj^0Wg,hFAWE4oO?1Zfh,WZsdGLLbs(0+|9_P[XI~@[d@JBazr~GJh_BsYED6222NW#P7M?;JtbIA,+!/ic?fMqC|=yh7f?72/6!!LC7+Jo,e0/^yvVsydidSjDJd}^KTVKxx5AF09W:B#;ytJKf9(8L*B0eG7I?rpZ(6Gn7}d@xuh5ouxb;pd/6POs:G5p0W7:c^%f9VK!%OGPkk?3BYO,*2~?~Ey4Y~B-5Wsu/,~Q`HX27rcFJO)5~/YaFfVNtu0IQ0CY0YRjhtW!K?ETY4iMQDBoWPucT6NRl^A/Jbr#?`m;.zW!hys8nS@7#z*VwyChOL830p.28MYzOQd,Tr1r}*__13?S9Ds!O4??Z~lW^H[x}PBj!^SC6G/DhgNhvfN[*gVb|3.tsqq@cqF-9WC3|!jN/S@y-jFEz%WFU[4MayDCJO[)e^I/3Fo?1eds)ClPcIBmcxp3yit)oDObp(+%GqsmvAx#bnjZu`tn1CQ5jm^Pf:ZZQ,ppA%^Tmuy3Ifpanq2hf9@j(ALNf.DJ6*}f8CgKgqqXdPo4@vJnVeb^`J=eP91sYrul!9|*J,.giScHaBA)tjWyXp,[^4)m830#Gm=3woX7;(LFOd.OZsKnb(Ap%H~ZSylSym=-eHZ(H)Ph-@g4,AGqq2CN--(Kt-8@St#uM[Ei7(Ed`ln.#)3_~o8QbB+ZiXB1vAA!KRC3#LKF4MTYm5`hgO|5(q*jo5iwN*Nh[gF8KM6d#sLCH-K6Cf[=YNYFt(+v)s_+h[wis/KSqB-Ma7C~P(/mr#HHqvH9a|lK-j5g9+yL!MdTn5rdzbxcA_JQ.aw@#A`8j8!GfjX9O4C!g:sa9yBiYe-:G-(o?9Bob=a=9a*[wV;8X,8J9?g3DwBibpDAbm7C^~l2K5KAQ6!;R`pTQkcfNs~d9ZL`OR/oD)L6r5oMfb,xUoy/tF;JoAxNDpWisF%9PjA/1mj(4oag97QpfMJ*=dc+qMdDTHB%a81h(qW*)^mQi/%=9OmcLHnjLAL0HI@i+YIZeR0Cu:*vtiUEl?YOPJ;50.Tj5kf-COtQyzp#},v}*J[!DP^}G)).fpOfDMhme7CKL|XsCMGez4N6ZcLg[H76~A;K;1HgPJuV^=#3etD?gVT_Sf|36D8/B9aDe4h14KB;=o1hc/52r=wW1;gjXPp7vlJO5OvJ2ycKu6.,Po2_-G:,pvBqV0Ma/JTT2fL,H:}ltoXr5v5%q-.6dy5vxqDsh`.!3Pig6T|ei%lsxJFr}Y;Bn_Y,YuSA8EvN5g~KOr(Hlq1r:OAAj|:k6-a19NW-8LsSbIaNA-8j2YqcV=tvq=o@MUg7X@*bJE-wf6Vy;,,8)Z9d2`52c5vaTKq:-29ZwS7aVVIH:U|2A03F8};Tjs`iuENFpxdzs-42,(MhqKO,Fc_^S2CkH5E8/y6}r_;wPbIJ#5*HzG6@z#rjm?5!Q-SOvxScwWO7K!2E%9brXd`ONRVR;)Cyuy.!#0Awv1MqGyeU!V.#1yL`YT6;W,A^;B)N4tdGP!lS544!Z6m|al#,4CfU5z?}Xi|w4TLV9he*MhP^VBO^vYDq/tzvY+VH=5_6omMH!`3*E)^vlQH8faEA@XxaV3#URs/R#XW9uJV%-8s_dQ114K_3Je0-6g,;~}v5#d*j)W/E2i8+^j-jlOD;w#Ry[X8e[XcX#SrFN[chu(E5QEysjk4I:,n7~unS/skSm#o_t|z2}jkyIMB6-ckqvVD-vHz?q6@nv-I_h4NN)eqiFciS)rEQ85ZQ90`noMO@6gMiZ7.=7Wkj0ebCOlwUs*:~BaEk^;B[LJWtQk2|P/ao|Vswy:4D8-JI~m|?I;;~0mooZs`z~}Lpj:@;2yha4!f@c0UE^?.UtYawJVhGmh,9VY9Wi/cl(GQFj4qgHWEhQ*5xZMscg5No+F@5v3=QKApEixRh/_AMjp5XF,5q};USKVZ_k).gYptntCWpB/4_`s8FbG8PnrMtb;SwO#uCxd7[@;@|iSMo9Cn9D-bCaRsJ%?y^(j0qb[O/#MT:}IE[o2hvureQ.LOiz`YE[u)bXj7G@1p0yh`[@Po.wq7gdrl4%!%#5Wc5#LbqCZEg!:I^%*nzEW==w[/R.K:kQ|OmQUOx~I51:shmxnYN0vGWS(99nw1,e9FjQ.T8U=EMItBmt`*/3Hx9R%-Rqa(VBtuj*6jD%`ofOSY5S3LFlQ5rx5*-EbngQ3l[;UT+3l/8mpsGl,V9[+`6i_uoL`g*f5=;.XHBk`}OhpL9MNCA@6ih)7MNHDuK.E|h(F7935JbfhG!s!lQb0vXGDO5gNhLHDEf7SJFv%2^2~9~c1XRRC,rKe;Ow/y?#YnJNimHK}Pgl4heLG|lbzlr^g)Bd7-N-ROGc}=7NcOLG5Llt/KS;PB#33y8,[194ca(zbRay;!BWehwz*(i~aL#5l7I6UTclngSig(n9,gw4B,Dii?hvj-rJLQcZpa.|p3gRg7g_5y1L`bp%ilVWHIn#/Y?xDKfl~m.2mAyw)^8,StoIo}}GKt[Avb,ptzd!JR/E#f:J7~Q?DbWS+:=|2KB[6As+vVxDvHK_O4.x+RLK-SUWn[8mz:U,?Z%rf~1k0~?0Iu8cpI@C`_#S:l7T~X,5%bH+yi6E@6QTi(PqrR^_~5+uylfeV/tBXBueVU~52FCUgpXO*d3UllAp2;+eT}E^GC|iYJxstv8%kt!DCv[`4AU/hMAfr29TITd+~LcG5f?CJ:eQxQx[u?rmL#@,Cl!F?RskmOoSGg0;?a,Ok(%h[G~uqVds5sU-X^gPcG5U7u=+4jPaxX@BNHeNA)09kAdoHIbmJzQ@!FPJ9(5@xh@yJE)Y6oq%KlgsXe%f3,jjW18jQGP%JGge86}(c+mX2/ZK=7LjC1z7J3Tp/#*p86bB`lV[nDliCsa-?r)zn}IkeDMCDC7(rg:d@(9u9N`Q?r=w3ZATZaE()iMc#8CGj?4h82.ixSAy;u|xIZjhVBmAEQdwTGL@fP02|G2:QZea^y-FRRGL^pXz+qy59wS@~!r;wlE9*puw%rPs8hhJ)Rh/J4JYb9GHj,Rsq-~=;_L!Zi0XcKo@3/Ei(/|1-Ot=*?NNG6AaJ0X6;0T(y%p[3SCy_Pih4YbDJ~`E`b9.tXvVuXm[Z/h!@yVs4u0e562VZEYRnaH#sw!W3rECDLRx1BJ)m1ePTC7u[+JH#[Iq2.5jzY[+enhti8%3JmtYbPdvc_i~![q9Y-.(%qCd5?~/a|e;IMn2*q)169XF/8-ZiJ0N)6l;hk!@LEeL*1`**!V=3E9SaUg++lEYQA~@fRv%*/q)44GC/0}B#Tktj[gl%vb6b(~JiyYsa#w-;Kh7Bm)QUr97,Zt}wv|[XeJT}Nkj.4hobj7(6aeAYxsKC+B8hG)~bI4s_7g9zLlewti_0cE*hCNq(zHo4P),zr6=dDh+EuP?:0yye474b6FBC*rDqH%!u:%6S/WvIqZY1LL_O?8-(I7q~tr#Tm6JIl1Na/a:3r=m=njp8d7eDl5Na59M)x30OdB=ANI#I}-zmpibCqhRb~fa.F`fTTI#fjB7(62:QfP4@8cgg2GCY-VI,Q8H+(Oi[fTX:W;x##K^f:WCYZIL;A?ol0e~dd-bOP%u_P5*S3lq@WxGEJ_iaC?zL,[C@h*YH8,+X~WKh)gNHPPIp7L[yNxubE,mynTivsD`~(+PPK;^F=oghBmvPxUSKhzH-sxfb()u[s)|EQ*^!f76z_~:eA7B}iM)-:8c=U~69Y0Ns%MF8C:DuSWt5U3C?JBdWp?Ob,R;S+K-v[TR_-pgah;9yACCi`c06|zg|6?putl[NJrPea+[EZ+6Wzw|5F?Hdfb,LvOo7H+/PE%_vcZ_fWlM2(s`Jn`IgL?[hGnRXoP*ey8kyqgJv^5J4i*)/q7Gb9G^mThfYBXP#tc~2Sb7GudaRL1)XXEYC5_LMr/~`[OO[wnCZI/Xpco_[Z!BIMYW1X}3`8`~0fzK;NwvE51Y|yl=Oac5HJqq`9p|=(8H?)RF49.IIf-muo39CmfPf|)Ourox?SM^J5;aipF=M_erDfzgyxhF)*rRbq;%-wRdbG!pM#xD`F[KqVme;d7b4?Hpr38e)?ZSyNPjmPeSa!})6./PwB-K(fK|89utFv(?u`J4~kXeZo)C,Dl(7~q2VxV0Mc9qrO#F9K?GlE_jn[eaKNr`*5n)_:=D@~Sg3tuj[=9`zNZO*WpiA+`%Fs2A%T0PDhi9Qm=7}(1=6-UPA348.kbP=Kmr-^igwNEt@8}eDs13MadAyO!ntHB,vF?BJU0|ua/fsr;Cb1WlF6=11}dd9OeS;Z7vM=~)hNksr)v=b`sZl4,5aBc5)KA/ddrx}dg@0nUI@mGnrI1!Qr,|8aX2@R1_C9Jrx/T3}.qk3l,V=f/vZRf7[aB1rfmus-L#OA1myozxgQXpeW39/CBYowUB3rxV;1B^P%rYu,JJad7%xEwOv-W%p=b?,K;ylwWCXt@*W3q5eRE%DZF(7n2Le2)FOe1YjBz,.e=[#fZL@5mQ~M#vGWbu5Nh-~~JJt7U1eCVR6SMUYQUugjhj6Mj4-Xz_P661Mh?X.;(5s28f1eEo`d^6LD,[xl8gj0UcbiC~/okxo?)IGgft=rdHFiWMYYl3KAH#Coej`0L@+7qFM^A56e)jrz8;yK[CPW3@Qj9PX9vmDvIvLvx:6xZ_hj?lGM9(~6ZrES5ndB33bZRO?rXsXY-!Ph%Rbb}Jh)EM.wVa(wdYb~;p^brIEO?FxZB0g:Lm@j(e9LjsPL1r:fr=6x.uo6KboP9q.FEW%2nIDH,6GNG8.oI^#VNhur|l-iA8Wrw.`#dD?3,q!SU1[9h32q9+XB0v!lf(XQNEK#E?xj-uGtH8V=/c,qtfps!Eoz`+D#bPU!R/cP=*:cwMfJi0[gfcV60gNXg-U(M:r%?lJLrJj4n~*r)gSNqNtsXn6*5j%aX*g9(?TX9OlZcq,M#w`l+C:%mIc!4Cj%D)1hML?oxTes+nbanATyoAfI}[cm1px@eNEGX*9ztB)[4H)SlqMAoP2A}~djlQ=*b^NL^igM51C~c8Toy?g2*VdNwiXS*Zv#Z%DV^ZkYJ@mbh+yBYk%STKy20^!cx%78-y#`B.P}HcAjt_K.Rj,P:4D:p5(9ve5B38C6)azXQ~CkqSlZ,NgQCzKh#%Y363A)[FbD!jFo^;I1X2J:0vtnq/6?drUnmM4cxHdsnP7Rz5)Tz!EU9A=t~7o_QUrku5)m*#KB95[kWdm31+FP1VjB!%5AtRdo-jKIHzlB*Bg~g9wgiyaz;ZAh0N7dNCX-!x(YKEb6SE/)51RU:UT8WKkB*z3rrkWj29*_6HKc?Y,6FiUI4%Zh/Z!AP7Fbe}LoIpKymO2tfsIFSiNbNql,SHY(?OKUry+BxdTsLUI(50:[ZKU`Y0n!?mo8[9U%xjonxkPhi+p8Svi9L/b`/`TeCtk4sSPM2L~.jbD,ukat=^AxiOSBY/^0=6fgRF`?iR[3m9@1:C^k-(2Yr(HtDwooH#zOeMlg(xw`QGrD0wR27/^mq65-:~0!McWF3T_HP2Lnn%!Qy*0T}FQ(d8hL!Wsl)q!@!y!vkzd9T-b(g.RLe94zW.Lk9IWO0?1?f;;8,*vnYkN2uSIQu%L22B|UuIg1^vPkc@0h_FPlIOb:YmhM?2DI,ju?Twm~2vRPWo,-(yi)5z=jq@W::Sq%)d.c-J*d6/eMRyst#7If#:T_YA4~U3yIGCwgT^no[O,+5}!dp0EAE!wU6|p,Li6.W7qF.)sm!c`_z:7?[rrqPI3PzyNv;[AIVx3zmqEexYO0JLu!M?.D(i#Xsm;f#aCd%ad,wPo1pr4SZG!H`z1RRDj7,qD+n|RU3L#G~rnSR6H5HFLXF6*MioZ+}hZ7pyHh7fyOBZZY8oeyj,yW*w3h=:J4VR,EKh@?ZqoPh.UKp,iQD9uyvh)AS[PaabM4jzu,3-%CprTTV67whzXv7ITzn`EY)4YFcgB}CC5-L+Ln+`+2kx)`}7Xee4}qL3/JwQEVp=P_GinS!VZVn.S6,UaB-awmO6MNt7BGmNwx_?~Xm=Sl}CsU)(P/W+ZOurWWrB!F}EL[/:a`Nfa|1Vj/10onIMtUIuC7(fJsbWUPZ^jmddQp+#SbLssEc^Ii^VpO4fG-u#IVf3OZqQ~xpgISY)e2BX24tF7A8;OHJ(Ujk@Kgdq/:M2nxUbZBnlKWI%/tGQSykr|=HI0bYgx4_PiR5bO0p2)gi_!T#omDU9zq|K!.d7-Z*=z%?sA?AO+7`F!IbAKf(NrUXJHYxtKf*.p9Rc_#!^JUkH:PjSUlM%Hi5SUy!^w^L54cUN:?AM=qDHKDEsRANQbStDiKyENma`;d3QTJ-56~bqE9aP/Y9,P(3Ywl#NE~1fN5a)H;oKLR@SAo4!+8F,Wk=iH`mhjG(Gw676dx-|03o3TO,Zb,r1y6gLm}bEuCovc=)puqP*.k7%pl27P,ddKS@C.f:@|Zr_!uIiA_S5l*zJ79T_TTW3Z16hc;zlYsAEk1J}ny|`rC`FF*W;F?6jJ@7:ZglR/U,%Z,nuk-ZNDem*#jotDA`}kg!@|%(ez[ixO!EgiMJxvx,l.9`S%wAx8636}`*5+ThrA,VUoBNnSR4X}OtsC35RHcY-EGVQiR,Ktx9nJ_(*r4FxJ9j9;F0QF@9Aw_0sMqp36k7)1g4!W,61n/9Kb%qnl)[qGT0ZS!pAB;;:qvyvf?8iUr_?Zz)FJe3|9=TBZb8N6t:CM3Wa0w5T~GD+QDE=Mn[Ur!Qr?#`q*`FUfuuG1Na5,D1B/[N/v8HopkC|t2Z#t|`aev/s5XkMHH-XdlENC.3l:eunYE[.J0FK/nU2qaknisyc^aRAd!0R!nPq8wqCThP=O6NsUS)Z/[YfO#F^=/yH#BySZMFodjw6Jl/X8XtJczt-|x!yF7OQi1BdHpm3_VxHIeV~OVyMC?@b^`pi^+/A537Z%)?7=uxP^B_|TJw%|O@*I1s0f2QUy%?f`,fE,Bu!jlj2R[2(-~s(I5kmw)62w2xz!D%O^tg)%uVYxtR}Mp^JbuF*aawnl9q?-q+Wx[sr}O*a4k0p)t77sAYQ9d+k(e,P490AaE8`E..Qy@v!3SuCEv*c36`w)P@sWp:M|/G/C(C.f8X|xoNfL9Xj20,M6(u_XHj3jPZFOMz!;d88EAA7F_qUAOCJUk7pp7O:rEc%[Uhv?;ER%GQ-z~BBHIkg=?`Dzhx@lBk!Ri}k?6z%C=ZS6X?scb3eE~4/A@N^I9i)taqQ+X0CJ4/Tcf8OV)G?q;MY(bxO18GBV=PW_bYKp,Y+%64ry_,5BbWvjac4Yp/^/e_[Z|-Ee#lVLlqyiP#Q6kEca,aYV8BIdH6rQWl5?0_SUq8g,p?i..tOAj;7!sd@R-l:_~zO[hn,;|VmqTdp%a!a8!GrvGQPyDkc[*cphF?/Mac*w7zn,w)2/YXJmevKYh@Otcv#Lnchm0atpKQY51BWMKon3BD,v9wC.Ss0G:70v2!#|#HG-ukbkr6..qP~y6|P3HIVQBK66@@EIs,V*Fd`v=hz`+04`8:yzRSBfLAn}KPzj4|/:O}Yj1VrUf^RUd[*lKM+!_b5`P1G%Q[2_,MsWEWJN[SpZacb!?%eYlMGqD5-WrPn4/L87;MHygcQj9%:_LOxubgtg,m5ge,FM%TT0Nl95=28v7n7~e8D@nb96CqJG7[+t/+enZ2/q7zREGL0zp3m4;7~t!4Ny@M)QN_bmLQnHkwQA_fLJ?6#7?kJ`NBnH0f8X^kVzDP#Y4ouv70=sEci?msGgYnK2*Pk?e4Mle_+xk`NHHIBp}[!,Pw^)a%)A,M8k_Rjq5eWF.}9De_`|pwv*%WAXDp=0S::dprvR4p,LE?P,(%CejU7cF+~#z4KWl!0T475KvPuE8d|_X3=s^#!Bjt_.7yVcCWsHgATv=+qMhu5MM6[/Orh#wbiA;X6hr_WLM}thIF@LYp_o.P2@+W=t3aC6lET3yQ8Gy+,pnRAb_k[:0#Z%1NurR)y+[!f+~vWWGmQoYOJ}a;zd~@lg/AE51m~KdnA2sFvR!dXe/5Ruk58P,bu4d/C^I}#8nTYJHZsQXTqsr[qt@KcqN|5AoJg*T*C6KRaVH8_ua;!lSWa0;LEb|ggWInYtz`.*)+k2o*4esv:j/VO++Wtk[9+nd8J1bKiccDpFhyYbM^gJt!W|ig5TusHK|~P_!I|YAC6d)j79mhvaV=.@CNVSr5AHSnKl6@IO~=lFfye0SK}-~1th@SB@ld%~2I-hT7BV;Ms9GYqGSW6F8Ej@[,1Q/+X}3%R,9B;SVq%Dxx1Cd@R~RNIv)QmH13[ytDX)i}o:a5sV^klLgX6^L@2zv`#r10w.X`QP/C?sNd}d=wv+Zb|L,;!0gzPtNc43Z2n!5HFFT6+(*mwBsXWrU4j+g0r-DqNSd|+xo,/7XbjLc%PyiTgm)#aEB#F9r.0Jvwq0Z!I.DB(n^ZG.FW,GJnmGm*xE,kQE^_F+m0(6D5/9H;Yf#7YQ~L[Qt7qo/#z4n2gNxbA49Tx.=RJyRuWsRG8sZ_UV*)D~Ga%#)t6wzFg}P|StG8pXjcZ;K_E;2d}7i[n)JO;ENK69wG;+iO%RHYih4k*E3`U7?2CZL:bMNJL9ZTp#!.I}0f6ZL;K)iwBN6t(x,3m679(JP1LbjgH9J!(F3r):CebmPDi`TE,w.MAID}xK%Bd6_SH/aFB8`1AMiXF`RI_6|v)PCq_1MmW}CD3gT+HBxPgcjfIgB,rm=)g?E#yqAH2%35w?22*%0BJ##CO%XOGYZfebQW3ASq8:DY)G_|nf*RL/%WfXj3j2n?eHZC+hl!_TG(Z[3L2cv8wK+ZtztvE[,%6xc,-wnZo=:qx5[omxE3AV5#3.,-~T:sTr[;S?B9g|MVA/W}9#y})kkLd/Ln5c+KN@--MSdxG=C)a_%9Li)45Ky!!,)#3A6=V.@2pC2N^,gKVX.UiNfw+B4VxO#1D+4=#MYxD|fyDnUZ,yLq+B|#BSVzpD`NWctgLFU^3UET-YLHf|QO1wnVyp.fkq6?^#te@pr,kqFg(x.8N^([@.XF2AWQ8jZc2qK70`a_s8YHm=kfwh*%)Fd30V5z3Bq:CsxHg+=9[3H*7Bmt7WKlqk6v-k:@Qp^s1AvDkNN!~hnnI?K`yY[=weshl0e=O|@9I)+:wR:b=TS+*0Oq1H04M+oC.V^R2dHBaK%#*LC;*^A5?2pTD=j%[hK}+E;_4nbIMXYY5iNy|T),[l!RuzzA5m6v,5@JY3?HR|j@*`rJjiyWqB=GPxoycmZHL%kYP[vQAVC^ONDOYoIElMb;DBG~9f%zdT[,%e=eNF%Z0v!!sYZT7Cw(-PRY6eO7`-fXZH9rNqz|y1z.Sed8Xk}xc:kMZ=EF3}_XvHleUWNZP@*A3B*eifNB6;)0HO+ugc#I8nU97Ckeq}ziX/|3*ux~ySlF?#qZGwKQrN~3(z,`5bekC+F(bdh9OOx,(THklSlUKY8x*ZpU:t#M?Rn3nJXP3S9^TaFaMdmM;WYFlcu(zusBn2q0:u2;v+C.cC^i3w+v/WLb_`VpB1M8A2r4wfDSNLuI1j+b!Xh335I1ECs0g5@Zvb)sK++;v35ifdkuicBvL8I=`ujXFt|jJ(Xe3i#DA~SH#/ig@SZ+XxBp+W/qYkU7@c)2nCaU(3N~spzoRSJ.ierUBlSKm7ebA8!wHt%^1t8Sk0)y,0uCxD:Ngx#(TTtd75qA4|.,HqH2n8P^i3VL;W[#~o0@6U~.Bw:vUo!*_0w,=fDoB)wd_iKN`K*C-ML)C/0Y9t`j[EqXlluua,TTq`l%a_i,;8gY5l8kBAQVV_k)-kEPrAh@V^zM%K:yWr+6+LPb}8x;eELA*z%xjo:[9o9c=,Hni.g*2KFl/9AmDgm!4G|?wPjn!s/gR-0m26!0sY[e=[nM%LSaCbEB|a9ppZF-k**~2q^L9`M,jrK4nhwj#zH#-k+:F83;Yh)FUR=Q!-hDhQgLCTU1vt-0)#3%lTPuM`ah[=@v-S8d6!,D+D=93F__yeCu}vKmuqdX#_e_ytz`=oake(`#oLdYX|#xJbcic5kT^4p2+?OD!bxT`BVp5vtexb/QafoAy~:el;Lz*nt%fqPKG`;OYO-su1~,SBhRC?_jkma7JgbH@;_oro=JInPjl|s7D.|#2frW-ggxrJI3~ni%Q!I#RxfdMSu7pj4+8klb:K.`nyxiEIM3_Ar:`p%@cS9^;8)#%|22-kGDSvR|/dY3/@ZdIhWqG@~lzZWGYc=tbMaG7U9B*ke#GuAKa!8XNwZ~ehV;@f*HN8VR-F-;)H91_hv#SQeGoglImbI*nVAW?CtTfoQt}_e?lGvFYOhv;hWO(^1cV4DPS~c|4de9ClzOdtP+lfh~H/y`WF;u=T#x@w3:?F1.4AKs9nVD4Bj4Uv9jfk,;*f|_:,pXD`Q):~L#+xrv8bcT|^zRbgQ4^?3JVOphdLitJjzHin3b=.?7hY!lYs9/Uljr[dhH34RG)sS0T!k|cKtT#0cps%85:Lh4NN;.Ip!.tG!-qJbE21edR0wcLZ7P*Bev/00iv#9q4!6,)2/-l(%h(a@RfTso^c}X9fZ=:RR(^}CJjpnc2jz-_BC#L:p!(rZOvFJ=DI_p3FX,8RX_S56%ATMqADBn/he;/T0TL9U6(%Dln5f7GHDDu5v6az-1w[U-VGBeQ)0PPW(DgWkhz=udn,Th+==lTUxSk=uZZr)AAwsT%G^|Nfqe9XR`Rz0@2PM,ZJjIdF#H/#aG/YPZORXtIF)2eu4J8AhGz;}zK|*ySt!PKYcPXGcmz66[=`^ES3.47B0Zj[@9s2fQC_0p2.T4i43rnDW-m-N8t}#4*;ujCXN;4[+GfJsrLnU%sSmTW*YE8M,Z1L9Rs0}doY;n4bmfEVWx?nStEK3|0WmGCu?M,p4hBU2E7J7#M+*NM}1@A-WD07Nnr:j^//i0eYLr8%70MxT,5D:hxv:9G.R1hQqq`%O0DR}wuHkSiaK@-6au#is^(Lrfx3l;0NUJ7+pMiSW%5#OYY[D*gm)63:@bCCoS,tan~qF|t^r7PrCE||DGIqM`knu_a:b#C1?D+Z6%c4EKppvBHUiIb~Vcsb17P+_^02u#`GbDacjjg5_ic5)VtcSTZnImcT~j#}CuEL[w5d1@0tXtISp7-vgcTHybLaBcSH?7m#rAtdY|xG4Z4Nvua=Fd%q63xIeUItidb;J9Smf}B8_Nvem*eS#:Ceh:Ddh!Kb#r-yQ#qKAoh4)eb/`DRQ/ev@kQ@`T!(GblYe%=3QcNJKKg%6EzZf*=9;spI[wDmufT.P~r43@r:..ka7n[7ckLz)jAf,l-[^v@BZX;22~aB04VYi97`AWc3iAZ+XLhJ}eKp4h!|kFx3[rK@~v~(o,0h6cnXZQcD,03[7pqL`4Kt#XwU8LW@%%vtU2nPuTvRDE#6VXhvt_c!Zxc`X9VfARY|-uuI/sMlhQJJzxd6r_lx`+EeL(7G#R2*Hd)rf;3PZYN4t|D2Av5OU;QgV@p:}v+7Qu`#0qj#[*E7:Q(E?3iu@n573G}_WMVlJXIwM5iocF^nef5XhM}F5)nrvhr=r/NukaXf/3t0;2OU8P-rG-83+f#3V/ii^aoErk[}I@L8Q[w(jTRoBd}}deSGFK:CShqkl(YFX~^O;GxO_4(XOY^=z-MV(yucLUA36l!X`X|Cu6ciLfXqbgpeEIn3[`#*@_Hsw1~`xx^Y1q*a}UiyCJw*vMjMbE-)fT`P70yz-ZjVBU}iE5io4To!)y#lB)Z0;7-JE!S6niLH.*?o~Qx99y,p3**B@,BnT0(9Em1FArR~@*MtMJ:?r+*@9oc0)0FD/L+k)NFR|/v6_}+Ah4u,sPKoQB8,Ea(owFqyr3SIsFhx2EB:V5*-^~u-9~=BK_+WGtH6Gk|zi4kF0od1dFCgnmT!Co:LGcIk,(Roceva?gK.^en%aEXkV@864W`by7;px%Rbz@PIoF%Q@7NDdy#o38P7R4Z[HvF6@-m7Evf2.+hDOSH@6kwS}B7/xiATk4Qjg}VDU+,xVVO=ViWK^R[pOhy9)nW(NSvpdy@pUO6sH-Mx5BiaLxHZiWr`.M5aI/Q}[kz%Z)9bud_ueS.jAlx`7f%O:U}px67~3CAq11z3SZ=wM#kk1itrO.,8IcERHlN7T?c|S`bC}OB!1`Qipy)bn?|g`BX:mH}d^mNe1kzR%_260K*M63k+7zf*tD}%eBs-?=iSbW[=h37Fpj0b3Xh[F`XY9fZ?d=:t;W11xcs)-5nEvmv!WJF?:TUBIJ1tJ|(#0,vYTZZjNCvoz5poo,fuuE_H9MZdSzLD,Pzag?iy%nIyy}#[Ld.%%jN.6g=/Sd3aRt=r*cCS^VRdqvmas-!Y_Zt,%B@:%2shirFo,[[0Lh(i!?eLCZVbDlTzEBpW^6[3l,_xq.C9[8qA=-OwvstAY(/O/HLYWAj/p-G_#VEo@2tAa:Ob7EaMKzyhUirqF1WdS4Ov9Sf[J^dJ}n}cY3*=G_GtOO@.N(k6}.mI5(h*IXggZ%6I`85O2JZj8%P`NOvONvR38J=Q=[Q_@VNEGut9lU*da(UEd/n,z*wWDbTOwJo~CwkWb-+=#bHRXF;m~9sG))?xb4LXjl5:YLTnlykZQ[qY!qqs4q+L2hP?^RIE[S2Ye+khgtDYrSzJtV4XG5R8jeycN-,)uN=lrFWrT!`[c;L0)nLZOZIhVMail!V=Bi09nL,RG6U;D:4:t~Ppr~b2Y.!Z:#K:Mq5JnBMC,DVku1eaca7wy9IL6TUp|sQsWDxSm!HZEl3VfRI6=)4mH2wUYsesZAOhCeeMdVsBW}qqU@9xOJPR`r)O90MHL/-)5aB59TD6@/YKLk*vDW,}iz-.qW|5T,uB@.b3Dg20qhfS%rV`@n()Jm%O2l=riQxi!mT^CN;MO}~;ije@Zu-3QRX)C^QlHn_wkiuH!u`UJr3P1D-^amvudPxREK;fFwrpv2}Ur24Cb=#7jx~:-EC+zF=dsogh=oCJR6@d~M:qgclX=MX!KtzyKNdy#7;e@A3MuD0cAtiwzIgTd^f*@9arj(#[;U8=ebta:16=F4P!LPFpAE%?fwbVFBNo:8AWEyUefz@|uj~a.}m^UqibrKqk23Euv6f(kvY7IJ}O9z7tVyt6mgcWVvP.xR+X#:Z@u2`ZD_UG7ect@!0T#RJVpsEO}UI#!x7,XBqlt,OU-8ly[iCDXbwSe,LGr,Ic+#6UBlaoV0[rH,J4kbwhP0gkPQWP_*^hlB+zcw5U#a=4`cwh/hKF?A0%[D=OFBZwV`(1(}/5,gCa%%=g5k@fLzQed0PY%I5825[OEh,Z:tx/W@(Lr1^6cvpFtVI+QG*RjE52_U?0H,D*Ki1#y0pFVQINswjI[r9@`p:rfL`o(Wf_QEOQ_y3v1sv4|.,P4wLLnHek/e|zh8}GK#P/YcSeIOYqZm9x[xrW_ri?}^DxoU;%Zw|ztdGw8M^5+Bh[AcHU#q0[9wBu4Ht~g,pj9*#[Z=DZe:)twr0ifypu.,P1Iircf!?XMNbd)0rW3RR;OQr8?^)p1YBKK2s=5[2t5Ie[g;PnJsFYwDma3Ejh%^NBz*4FBq;4}t0AMIt2(S/Wa0esT#v8QX/fYjuK9zqq0[5Z,_nq2?Lkpi01%x,HLYv!Yb11,ATEMwO=kFo;GGb?L7h(*iQeR!J7G;^^G|z-Se;qgBrJmx)LJ;.fV9bJw`j?nZAIKx,+:h::^BRDOAPGf*tjqvPlhk+f4@jTwq0+vd+^(ZR?n2W-@*:?5t`HhJjZiYFLn?zoKqRoTqbo?v2y6+UiZI0jgl-,qAc%(b%s|[0s_z374nl-*2hu*T7srJ:YQloL0ZL.*qHyBM@rWpAZc;T1Ve6!.KnX36)YtRH`[~zteD9qzl*2P13/RwG!rDpYv.169cqfd2IA|B.of,V@OZ9tq/Jo8KV()NM5Wx`t0xJlT3v9eFcaS}tsjfv;Ra*+GLWK6ZZb.iJ*:,Cz+.+Wp2xQp79x9-yhYG0`eunObG,kKS!y/0L_keO?qPriZbx=p^%ra7CS`4.T1_OvE!_E1N-GG/mk)EYlmA=(/xnAXpsuL+X3Wz}:[PyTH/v*(vgnNEIq99+uXpm7(ea7-rBMyGvm-f6NGmRe?CMjc7LE|e@,?~1:-^?Dv_i%1(hWla,FTDx)sQjPJ=iosrP((zMR5Xkbg,zUZ#)Q_AilCt[S_%WXOh.8gL?r`AG*nEX8cH[xO#qP~1v3F469p[GQb7PvscJ(QQUg/ABJ%auPfYzV!DHWnHt:Ax^XFB29|S@A3gX(^ygj`nvRsgqREG0nEPZ.xzWhE;6@dEtjnEL.(-c}tBv.1+t|`q}Vn;}kDz-_c+ye3e%t.zS_B)7@E+/cwMudv5%emO!NM`Be1o55|Croe=VuVp)A%AAqAGP1S^;[i1NBW}Oie!K7ir?s.).JTTMf%T!jZx%*UEKO6NuC;PzLoYK)7jLKT4FYU!ifk`y[_cVr/0Ya-GB+`7-ju`KS!Aki=c/)o+KWA64S3^kb#xsP675M.eg7.C15Rr,PygI,V+gn4K(`l3A,*5Vfr8mM=+*H6|3Vxu-yU[HqEuMdoxt!k7j_Vd/7S*QQ#R-1iA1[v.31ySg0~U4:RA~9xR)DD;,G:v%^*PF!FTJ_F5B66`9gB54R%}9.C=Gd81ncq+z8BNra_n3aBBNMk-3E3J4mcDN?COC6FS5AZVc}NT@2Rn3bj`NMw;}ibjGWLI.Q[NuYozLRtb+h=Nv,LLn)TkfETMXqX}4qB4mTLK4hDB+U[FN:[f;QB5Hf4GE;v7.9/Bq.CTpn3|L=f6URYg%VM=E.%7^E1cLuEwOeR0E-gpj9P@;RI9-Yk~O0AvcVXXUT_Ag8KxlaZGuRi_L=7lz%xjg=QZ6%vu?t|lx2vCi2zIEWT55T@)*/As3[e:Ls39P8cc4n,[Gi74i`qT0/K`eCNx|rTh@*n3qm,jHk;l}.@.jk8~k%xKb7xfF|OGAhTI2HS/Td|3/~l_H}%?*+0e=.v4kQ?rVNS:Pkit3[e|5*oQ|?bP~saaq#GECstPLW7`obacPzyghf`2(j#QlHf`S4,kgY^,G.nuz2d#zbT@DMVF~dBX(mht`t~vuzjA_j@,+nxw5(5h!zP1/bFq;O#y3)oIGOJ(/X??8(U~%)4k63^V8k;q:BI(9*L~Po@pyL?Nykf1hb.5D%Lkhvj%En_w2M!tfAi)m[h+e?t;umeA7qJN,1UQ#V2:qM;L;/7[HeaB.(TF9DNb#):Fd8NZQ?d,C:FuYw7[vQhVg_Jlh15QD`hhSa1c?a@kfTSJdUB@FCu9y[tlQNv5=HpcZ=(y`FM58j5~pIUj@W_|[iaO~q[bo%NABN=!wmc5Maq%YUURLpN5EtxP%v`|`Xwy!p;uQ*8J`cAM-,l_eC}`_R1umVI,*=TqdXky|5XgJ(uB-:LEUh6qQqgS?H~mJfX.rH5;s1cmSseo4Rb+CELI96Q[4|fvD=;M!j/R`g9nuzSLTqv)OpV_5(odJ1L@5T7l8f!`Rud?zdU2~hy^K83qeAJb:Cl*o(cNiDHtM:9(1yG_!5)S^N4ncryzMRaCITZbU}pBNVFk|rRoF@LWdXup`,v#ubYOfY_^O+NvP`F*|W41xtE;5Oi9dQ1Ch,O*@!1|oS5b_C`HC.2Mva/T*nSlO/lQMNOD~POA,i^P*qY@RXDK9%o0q%LnBE;1dx*?p-gLB=Q%Wqtp?GEt^trZBnL5*XM}[s1a}eu[L6|%g7ljeD00q(/;(SpmQ-j4,XLdd!p`D%km8F%0ZJfH1u#m|(4j;SQLQxUv_ug^g3!=VgjBQxQ~?kHOjM#!MGznqkT7IY5=JoQocTRrAw.2Z7_Ua;JelR7)+dmdXAMGpP[Kg8N)v:7i78a/LPV4eJlP/bmATFj2uP*qVHCOy5N!b}X_Kyx=JFIeU:R5#-sVhqBifX#h[AQK5w%vdn(_Go0ZgbL6Jdb)gorv-1os0fhr}7+FJZ+VkrRC?cQr_SU@DSn!r;LLWE?DhV=Cam1kH*Why(z%GDE(pq%IxA5IYWlAIB;m#8H8MFWoFeLqyJoOn3)q=BU!;Q`tkM+K4O[h7hJhR4WgfXV.szmhSD:_C-028TEk|HzMC8%I|F%E:Q?jqljyW_d(eaDgenOZ+[)v%aScBw4Fc|O%#*|t)#_I`Q*;nsM})66IBL}`L=mbRBVkWSD66)ay%fSVAhA0i6rwH:e9k@,q?5)cGF_iqL8Q|ui0w`9Ri-:SPj|m6ZMF7JRhc:PC|NpARe5W*dZvP9jrZMi?SU+F%*,41qbsP4DsyoCIqfu!8S.Y0afg1NCaSNF/YLWWaR+[Yg9o~6ip)#S)rn:Y.qdk%q0,jn;M;rh9d?HR2YndRO[cPAqFF}WQbWVI@?f_U:yliiVOx0h[M3t6OcSXE|ly;L?FQwD.Mgj/MeV921X`B6,:f~DKwOpF/ZU`jgvxt^KZbxhT!U7q+31LZ`Q}GZJL`l6ew#X5-Addcpy!6xFwHhJHZGk9x6/h+Ku2cE87tvfEyW8;S,g~pEKzDY5gT`CZF;`WusinN6d)EMiUcH.mTYWkcQbte@jQZZj4Ngp:mp*Y7z[A`,-i)*#EQ/N?DMGB}![/swgE2p(p~PDh%MjOwzF-5YnVn(hEZbLkh?Mi3uPCNW[Tj^0Xf}xbl1alhcTbW*QI+fL:B0iv`UwRuN(/sKh8x.1,@A6_8,M[(LtohXcwlUA1`+?LL:pAdsX#;v+!P1j2zsB7KNKg%7v)F;qh*`tS5esnh:#m}b`1#|:FdSjfcNn@TwyoZPj_+90m3yG6kTL`)@Y:_x/iMI6su3S69eRG6khh#.zGQO5!53Md^3c[Lf1e-Lyx2cyML075AsA[k3D[PPG)erMc,,i%S^-SHSe+=QxVr0_s^DEd^`ll*d/rf?QP2cPJ8|23dY+KJyTAM=}}!2nS7hf)8HQ,EQgIFo3[q_zs#uu@`2K,WB:tl@nhsSJpmkDt)RB+RtIMKqK|1v52F!9yfPNKlk8GQ[16Lkba)Behe}XH-(@m_O=o5=2hHAz|+|RTL:rQLxq)o`~E6!Y1e=w2E`}c7+L15hP5=/e#u(Xdoh?W9l=t,T#lB4wEcX1rkV5v[-=,9RyJgTN+5l-Qd?O5im/%6a;9@ewe}|!I8qr0TmMk0S~ZX(E,Wv#S95aJ5RUJSxdKQM#h+I5ZXvZ1obKDhzjxlEo(c0gj*7#R0@cbXx#YW)E5q%vjuVa9rJ;x-=.j~k1w0FT~g8%4HOdvFH9+*0)Txb#4RXKpG:HSVUZ,j+wcQ88Xeeyzk4FENHK!4NIN?LdI,#`^:qf:-?wXBplX.4O#yoVAGSa,CP@nT_uLRNq(uS@Q!9OYMNmXlRVY-`1cx~cnj}S3UX!r,Kz[K}.Ek*ndkHF402IbCyvP_l3.T;ka}r?Xl|#.F3L?ftL_`W~^nvDauWL`1561no)=}q0HmXV*j*2~@yJ*;p0xW[cc80^zwBfe,0kOQF8VOuKVv4~*Q3a7/q9YeV/`4=,D8Q`BFnl26Bu/K-!2rVrDug6biMBx6g9sFan#!gzk%.G)Mv,N[D~60@tyVS/hQObEjgLkjZ,Q548kWPMjm,8LsE3vm7;GY~!OUPCvjhx9WB.PCF,_:hU@rmVhZ-XqgJ^r;n2tscNM:7DN`udODt[l[h2n?@#xtS?-mZ_k(=y=cc+7RzBzzLc2(Wc!cA_%HOn8V11Q5vz*C!aouuKw@FO8KYgGL%zLPa/Xu=m+KPkYhYht/v/FXo5zpi(gckw~yKJB1,TcVUWTo^aIlHe|CPENm,so^f^yaFdGz;0K2jFnFk;7.NgWMgq!nU:og|;;3y.r)naN;vl|J-2f=@7+Hhz%^*Hd`82W=P=pc._I:L%P*Y6QQ2PR850T~R`_sV5Ppti?%MLMAu5aMXf0WK/XULHgnm..Y;z-w,5q?y7HL01C2%?IqV+=AwDX-^-=1;vq7p4HxCHujt6#N12X,3X5+a*P1s-YryPEqepU0S`|,P2hf`hvnc3wn2oNTl|ddZ3r[0^pzTLHufdr6(bcNrD5Mr8gi9n7D+wPIy)Ldi(z~.KO+jOerFg0}vFDBHvLDkG.M9WcT9)@@EXy-F+wA/)Gd^;gaFhLQ_!%!XTEC%QU31KBmiMvs?t,Ecj/ch1wn#w+33(fsKyP(jge72hNgq*GbbuOaRNb/:W.R[BY^-0sYJfOokt5uJ5k_y}HPJwsSByAJ;+5xRho^)9mQ3:A8(j?eF(?H@SItgGc;e^@h0hJaUl~cSy:g.LWx+R#-@JvNYVSVqG8}J)^L%Wf@pTv4mp[bzQ0rp^Vl+wk+EjGKC%zP.6[88y*yhtxaTZVBWgo?!h#tB^3TiQ0V4FPuenwoFUMlO8}d_uRd~g+B`bt-,-E8,RffFBT;C0A_aorm_?th2u)sGj(xQ:ux%*9AE1=n#Pg/)-267UiHat^y-J28wL?sv0~8h[gq,(0CJb=tfPBZHvf8mEWl+Qy1r3M|^1fu1arL.S,eK`2weETR^Lyp3Lg[tI6LnW,f6qdeWm:UL5uPGOpCrs.TXM5IIn184+cpS:+*M.;WJpWj^.v@frC!~DcA,IJQiI.a28Cz:rh#dyM2G-MSsvru`Ur#=jg9X3!^pDvAb)T`pbS.V0w`:KBXVKk[ewP^tFGkoIvU6wu?e[/9ia0#!^kXdeBQZ_b#3T%(PSe60|bb()L:Ke*fCRHqV80HuFkx)ofkc(,~FmvWKcP#Q+)7}tK51iFEaF6_i#T1*EOuuO-(![WH`~3QREUp:a)hQ/=vy03.gbvU`)k53FvNVp|d2q*n2y}HGsgA1w:5siTRcx:6}^;2A=~bvGe9UIE6lCILzt|-np^RnFl%Xv0qe%@?-f,:PJT3XDsyq(qf2-gVubOKVLz[h/DqwSjVby:A4}Q3BZVK!32AVB8wsdVc*A+X19ZxmCF,j,=QU;lZ4,Qv8EO`n=J2M`PM5yhgc;Mw5SL`AO(X8DOHKU-iDoK.m)5*)Wdfkfqv=[=5m4GY9/%yT6IM_,A,Hqv}(k/_R1hz,?PwBdk-=/Q,d[=bzAp@/`|jXQevivnx7Vb!QlII7di;k^d%LsEjxk345WI-%@5@y9y8O^),6-YBtc@4Dty[WA!bfH9~bC3`FZew`*RsAKc7yCrsLE/#@nb((T0TgJf(Xcq3fHWlZgo-/=mnn|5ASTf}v`a^!jh5^vB2xu.=tjkJ3MMcHV,E!eD}m:pfaBNi@|oA4|j9MNeU*SoZR!5q-b*vT7VWer/qSfsTcUSNK:iciQ`l9yO60UZYxNur*g9,G(jwQR9emStJ=03Zv)496s|DV5O/HQx@1m[47wqf/x/T?Me|5Axug7AjHK}H+VxWKzrjMdGt2}/7_1W8UTs(l.7[F+=dTLq9`EJ=B6qFAPR;k3P-(?h?yuoK=)TTe.Xw0aDXbU7/IK^7y.N:i/+Mq,TX1Ek_8sAu=Zgd37f}4jX2MBO5KaaUgH3+`pojh7;0@aA=slLaA6YNv9nP_F51~LXIRG3s[Z0Ox~S93G-l1Fk_mRvZLPKttyt0/:D8CifFw[h/cn3UD%O%V,4Lh`/.G2@NW@h@RCRNjCq..iaT*;`)`}fPrZKkJfQ*`EN.F,x(oohgnbSt3n8B#qBpOX=+;O4htsrd`i+%@thf+fYHdhWUsLd2G(Gb(_*^(a?Yp8TAsVC3q_TZfZ5Xl~yF+ofu%}rEHN0`JV3UV|wHBcMM80E^eg*?_dWo:sbz(xbRsnKhALJ#1;r*a|GJY)k=(M0bmkfy3+25;!,_W.HGNPmexBg5q5lgWXHF2E,IDk.LjA9wn.xz(fl`I@SE8YT@IDM~}?-EbWvOo1V8=xt8+NQTik0Pya_p7f.Znn2/dL?R[*Kp2AsKcn}Czo`0QIEO+.h.X~,QA)`upP,hD/XR-?pOUZyN8=%(PZBHwR6U:scn_5,/.d@IxueH1!eYb~0TK#(=oIcXNEhzQw3udwD5)tZ@S=[g1:cx@s!.Vx.3h~4X3H*[vSD_6XpIC}(?uur254mJlX[2JzFtorIw8g?NbgZo;#Dqcy0-n!qH_X@s0Y[1CO*^EE0(:MfvO#EpiG|79|yC*9C/v+XNwQ,KSMN:(u5HGCl6M|-S2wZF_7.VynE+TzK[GkDde7JDypJ}1uk[wip1IB=JE8LU%Z_dJV?am1eF[gL[i4GjS.G@/D@tO*NKqA#1jXBMZQ/bYlF/PX4`WB+@(Z[z+?(RgCXTrV%D?cf}L?w?x.~i5rst,q^ch:4?-TG6b}tUCqNn}yI?Q861#1yEtFN~1.0`j?wIQ9tf*R6O;;(hwz@d8I!Uy~0~V;*knl[4.b9#ea~[nC8`7hr!?*0KycmXpsH_!qt#;B1X``,h#FtnvpP3IX-mm6GOint~?eS99VGXrYaM8dZwy;TPB,mB.[3w(@%udwTP4lf_ta6fgu[@5K7z5f(l0?AAg=}lETgeJZJwcn7IfKDk!9`F.8r_ZD(E%KVaI;!O7E++4QAPK@4Ht.61hhp3CPgWpvamrX0IWzUgW1?;Nhl_``q3Up^LYGKI?s+H2p@z1v?2TDpmeP*0B8pVLV^3[6GxaAO3;T;oRLmKgW)7s8}eQW?%aAa?`jJL4#8R=LI|y3fk+xEc/X?D7)A!nk)*}SunDjTgaVawMW^7ZWsFELmOUo0E}9S|lo/xfL~yC:fqR|+@=#QW07!?bicFfou_P#9SjexR,(U7u3TUNb7=b3qDHaT1q(4_pr,T+LPhtowJeVE+s=`QRhqE/7DWVMaYrbU}fljsM2p6oiQRGT7nOMUe8o_JI#s``pq5IYd`oppSa4:3N?Cg?28Uw0;r;m;YkdKe3[#Pn((k0mtJpH`.9wBGazu^:AkPWp~L52zyA/P;i8YpRE8meKSno3w9A|XPlriwygpom3^WJ8[Fbg4[Gl4%QI9!l~;gOK8/n5%5G7D.BrPUenA0Srnr-`W63ZjRJLxlmmcB06*c5hy82L#)A3MM+6gNCh(@V1C1w7epx(Ort0gha3Kw0OQ2Ts%a`DWP*?i0r}Igd9T)^B!poI2!!aquR7d%=~_Mg?OE~H-?6euqI}kR+XEEINadoB#,sq2#T-A0tYM@yC^JOjU8L^eLm)V8.~UYw`z`E8@gX8e!?i^_yU0~k106;~g#@2%a5Y8+awiMPxe[%*gifO:K?Z;G2:DK}VM:GsB*A!fPmBN/VtzCA!Pu-F8JwXh_0oY@1z[wu1Bt/Rk63Z~_mFMo`No1f=F,`OT-B!:ojt,=4ipd,xjvV|,p1fK9mp_HL)7z*Hp7x6lT;2NJust`XiP,2Rzn/aM.O-zyd@}ZJ)Za3g%~(te[Ar|IA/C,R;BKgP`Pn6zeR?apDI#?hyXjbBw*8[2db|rHrUXkAIwCQYi)S+tfmu:w_7BRsKT4sFoCWZJPN#15L%5ni1?J``crW/iJHzXlhA=|_.t=+Viv8MLW+viT/oR3Id;qxQ.46/Uaa.NYi2SRs~^,MCOsN9.3vCvhm5RTW;CwM!2mZLOn)y^JJYW^d^tXeK?d`VJV!deBY((_x9OQ=@)ikz=_f@.NL%(jLn+Z}`SYq}m7Gqea3d+ljKP^`HaIRtCuMhz_OeS0.C,6wYKI96oHV^H,vgHMT-u@EI@hAj;iwdIPsp)6P:W~s+L-AJtohGQMyv*R1KEH,1.Vn6pqrVQ6P8Dqq%Oe3=t|Q/)R,sm-3*xqh4^yGS6QsQ!nBMnJ8`lq40,YV1SOvYBLs}pAqJCZ3CV:/xh[NK!GppIH);Bzk[.u46s!d!4HTaXXODJher=5,/Uvp%%X}eZ%JQ.Gp=714s3MgZBv3?B6wvW0?xa[|:9WnLekBZ#Gn1l3^`3L-,065Cf/o0LEX,`P*/LK)lRO/)5zUFOJZfe/mm#G*5y6cad=@0lwkXZ%old+jZTzwY053y9CAErxVg/P}f/!^+3ashR8gT5?-(sOrnlQR+O`b?~?,3Sq!NW.Y+QUJOm7q.W1g3,_LQQ3ybTzYG_;kQ!on379bFIR;tnueq:9*zm*tO4/s[cO)D|:7p@n(n[J[DJ.SPXGOm}ty92bHH(2FP5Ydr=d32L@-a1AJ6Kfy9P603Cy/B6VH[ph(99m#IRD8Q2-S=4cHNK|T(of?5i2QAl(%,c84CTu}k7F3UVDO`.0HD91M@=NUjvBmCg4b:+y?va?Ex2X+W(W:s/mGn(-+s+1+C*.L#~|1~p5i=7YW8MI^mmMlC%?2Py2+~b1nXg1y1Ax5r)0|at[5xNRb/r`V[FGO:;R+9/V6lyQY(YOMbs(je3=r,EKOI4#%r,p2Wp[.nC1?,TipG-u=*a(0,Cz[6oObnNTiG~Yd#,16,OL!+s[R8ns3Ih8:qk*N!rbB^+vNq6gtgocTVT2XH[r#H#,?lsxb9z0GDu0mJ+Gl4C+FGQx^.osXD5Bvhkd@rbV!OLLBB+c:XIFvapBy1UoEw:3ixNiQ#JMjnb~FJfwsO.-BZMVj/XZU-^n0:f!Jz_,L/t}9I|O26,h2XMA6nqc9W=~vfT:dSL1j,103pP6?8jZ5UJrMX(ldV:XC3IcY~qZaFsu-Sg%%NXLXEJ#=v-,DO|K%1Dewx|R9!`fEhs)3/p^PyWEe0HP!D(sSdJXrKHcLOoG.y[l3B:V42B9332A^ZbDZFFnwhy,lGHhsC!k`)nyj5gi[d=ELb^%i;.B1JE(cHOe;**PPN2HQ._ezsi_xnZTwe3zb@}a^J@?rY.v/HA1aQ._+[7e3:RhX2hY*B7??VVSXo0wED4n5}%36gPhn(ROD#iqagpOF;HOx,Qxw,3p4,qInK|#6o0i+;Skok=/CG9u?czyJrimWwe=/l!wRrvMPMKr3aXo!HCf6G~p/QLjg1Yoe5FMx)G_4b3Y`.ouPp(rR6X-_Z)f[RhB0R-sy!lxvTONmA`hz[e62HLR+t|Rm4UIz(n(ab3/`+3HIiRq[T0mRcRJm)rQInGMk1EnYh0_2DRRH}jnNE=:49b}t!IOaEq@Pbuwq~H+s-Mzz~(~rA6rc-9jbfN|vdc6Aya+(UF:(:h6xq*bV,%I+~OpwgbHVaX`VBMo_FGkS^+-e^~zKSzDJc1gg,WV:3BZH0Ef|dq2_3q,uNh8/VX(+h@=?W(iouR)DC-Ll}+4pC_R@!.i@x)G6KkbPaW!Uf1E.NC=5HJYR9`G.~3[zBmOF3fu[@YaN=[YKfJ`TOn@sqa*#nUN4;PCm4MZS+s44nc;D-vk^EcT~Q4qFU+HTW2Wp^-rlai+y-#x=X3e!Ml)r-#7h(?WPWJXQi:F-7TL+URte8YP;:Lw.dGz-PE^mN6s%u%r|UVyGkrfg)BQ1LGYz7z2+T[*anL8cQeWYsly+xxh@S8Su*;zRB?5Dc4ZsY}gLTPRRyQ-^SEz9qD8Z49ui0mVLUOfH@cNdmr~7P*l?e|7nL=85W`#f@mb5G!)E}0GNasMi8O|7E=VMnW4,wyFJm6WH|6Jw#ozR?RWC|u-O7I9m0zM@u0#:nj|s/.L4y9FI+G!Qtp066`TU`P-Fq?0UO2qPPpIUkR;xK,bj)MIB:~trbus!EW9sZSBj[l?06P2ngi^8hE.Ie145.u)hJ%%==|h*_*UMXkKdsP2/f[cW+aqGpel+%B@zl!LV.4Bf/x/e0cwcZGDIsVLHizjOlxcWvjEM_xlJ~WB@rR+Le}[^;x`j1wXuUN2GGnC9[OPBqiNAZ,WD_fQxF~F9rex(I~*jiD29iU,4bJDRuzjF##qQREE_GQmDJ;n)MSGRVkwD8+(Ixc2GpdomT*Gp7LdO;/[0T;=eQ9cTu#=Rpu}=W0jE7oE0Q!=!?Cy^2IC[7h8ami0N,#@z,E8EdVtOi4WuT(prwYJ5%)h2[A~UZCqx5Jhy!dCL}_ShAmGSKUF}#uo`ACH#Z0)y8nT8C4.=Rw/1h}0O-!_QT[cB^cxxG#idg_`8+gjfqsar:mFQ[1zE,j!GjW*CS_[M(d!Tl7K.+Ge%iq8DX~kIDVf0@xWI_BsnhB:39|Sp-Is:c^1j+=6is?|ypvl}HM+7[75agi;jP^)0fkhxhD?/t_l06Vz%zMD?kVr_9DjKoxQpzsJQYLUsagD8wjH%sp2,53[IH%9rQe^EfvtiA;;vI?LWb(HM)7VKgkS2!eR+mQWeb;8Nc`jk9l0CBvX}P(L*7dcpW=9?(72.;Ij!=s/A`jFwCSSS2P*X|NA-t)@cy^SOKPT+?p62H#,UcbRjYNeQy+bWjHPP#S%85u(uVsS6+6C8.I_JZPG--||6dj2;WK|t(IpvgC9tlupt}LZE7kWo:%4Wi5XQtZc[^kY~I3ys`!fA#%8l/Y?i0yYzACvdv/[lSld=1i4w1bk@x;*y-c,1S@deF!ZnDb)9k(1!=_3UX)fP1GN:8!)QFb2F0z+8OJuY+^uv4}!Ae9?;YXJW#T8w3i22SI.K2FPEmfr;jDkwl!CmNPj::n/NDE_dW-RMuvi=jpxnW0l+ED4A)PqnIHPBkLuUFs5WRDH:3ou#ugg7|gsZoXLrx;zDRbm53OXWK#|eAdz93R*;~8#[7FQaFro}-W8*+PRGV_![ocF*SZfKS?h4m4/N`dcjC**!KIiEPZ6[)_~jVZ,O.?(k|g?v3.AT!fnwbr+;FmF3bqP(`E7X6niWuH,:E}7-P:,VDFJeTX66JaS*deC6O(`-pK+6e4+I4;,uQ#u0mmgv5Lv^mT49HY9q4Vv_Q%TghoH.norj2}C`;YnpC/pvU89g7n,hAOO(=CH=d-DM?A*O)j@#G_iNdg~.V^G/)R%h)zc@4=C(!if=Os*pl(j_@L67z4cnl#)9u#ucrU-AXLe%Jzk`a(+zmFZR+h;g|MkCuMErP96NE|mUxlEXwFMRY4mD3=N6-H@jV*,0mVUQVSIX|KZ,rgD#Jxi_dMTr[Uw0BTWRJv5(45VzKO1aX[7~U}_dnHQd9Zd0U:R_-Zw995vXz3sVV6a:76p[IQLDC.MB^aSQgdRAIVO?coXpUzyw!0f~k;xSF,,Y45gf*Gv9zD*rnpxtks1!yJVl.VYjbQ~9RWowK(gDp/pvv1C#KXlnt`#N2840}+oJdq8vL6*9M/%4S1W^?8gDkv@-At_Bw:K0xscHbb5-TC/69(dj-nYHyRxFH_wJP57#FFPTjMy2lh}N}PtceI}P?Leu(GqxRn5DxT4[u+h/lUN2dWeO2;P5EtQH)hv([uH[PZc7D;SG/OV/Z..ai;44lm.kAuy#ZWXl0;4A%HY4^I`!OM+jkBqj:gD-ot5N-0),;!QeNX7:)6nNQRHBZ@HDmk^@//p+u17X(=E`w#DUMuZzwNoViaJV:%Iita)%It4A:6qz1sm?a9GFnn*Q3xCSE#9iwG2XdsRm!j3%7rja/u#u;IR;h=.3sTZC#y4N!mIo~xru(L892GECs[R,,FGzw1!CumM/Vg?56Z,j`U^Hv=yxhri%m?TZo2~@FbF@.NS73tPZ@s=-G7.LTE!xe`(x4Z,Ts1a7Rde#91c!}q,IycrI1?fzDJRYEz/H77*C@Oo=NUxsW-jeaFcX*=h[m:[(3an?|-=-,9lsj_*H8jv*k*!Pvl@u?j,p^Cxb8g8k+fn7?o,DPDiW-5hq@pnZ!r)X|)6Mx%FnHr2*7`?y;HMyCRBQ}U#a)920RX@x!6kw4VtE5rPAQOa,i}vX;%ozTHOdun8!/Gh27-L)K,=4LkpYccjAYR4/;Ve;uA9(1=J8rOhX_4z6W|MldOb^t+Fj#I@AHs#[_tQq0RVasfgD@f)8_rTzAvJuv20#MgV`?u?0O9iTrIT89T#E-j*g~Fng,7o:tc#Sch9Sb%6j;oj2*t=J5KZ0Dx#(BN!%D.hX}!pm;r/lm6=;=i@yoDg.ZP16cH^EvRas!fra}=Hxv=g8[)valsxOq^!A?b.r%Uu[X66RdzOxtc6I}}03D`Fgs2|stu9,Oba^5E5:m,7WE2PnO!hO}!gTIvGu9I:DS:%P8cbl`a`CS@5@Wv*%)I;^Q21_C-vNODRsahK2VTQwA3FV614LC(RPK#PiJ,_Klt9urQTtj+NA6y9!Zi[r0M,t!e*@W}0)#KrUw@xC2w=0mlIiPAcuZM:6`_n8RsIp6[,3@@;|FobtXSqwa0r_Tjg1Pe0`Q2G(4rWSIcb@Sf#~ZvBo2%4V(oZSp!oc?eeLQsUUm3S*GzADb/~^bo5GlE7f;Hi-g2BfoRK6h9xj2fU1Vw}7?4Z[jTqEpuzZ[09azm^`66v=Aqe~sK.V,IRaPC@GOp2-S.8)ZvZdX~F-9:;hz@mGR,2wf?06T(d@JX`@AOxsd%%f6)B#B,)A/_eU?ccA;Ur0ns*Btee1fZJCtjki^gtj1?l*zC[Q^En_(=c/2[~E5Q.Qf;7Qa!L4w)lZ;NpQB67kL+Z|neWMpK=2O4+1?Kv%ggKH`=.AYn-oAqIoyF-9}9YIET!W~y#f)LLVbZSp0dX=wbhqa2HY2M.!dB*OgDK9fK!rCOL(A!,2hqkFWY0/MXoB|Q(`NWTN}gm(-Z;TWKX3J@VlBBdpwB`Bn%:j|~0u4U5FMV1dFfq*m~;9o?VN/;wQf)=PGlBuGVF)=oRaV1@=-.8%}2SO^uba4wn@KeURa(QY8YKJWWf^q^W5s_fUT=Bsk4m(pIgn~pe0=b!?!V(e~ON;oh7.DlYjN(AXZK+*).WMaQM.Ut9H2NT7oX@IbieXulTBcSvCTk-dl%u%69(pK^qLP_SD8*UDF`CK2bOVL/Qeo3moZ;Ww=FDG(g~r=#jG(GiU}8XS#QOJ#[%QqfJFYm;HL7(|j6E9+5^yaV!+KgvnAIeAgQ%4z5O7*0v4eD42;juI6[,XOT_%ylwM@r063-MkoMDQ!l1q9p)I/iWmjxmbfr@E+F(#[xq,B.DbTGL2W}N`z05}1VRDtp2bos9jvT*~T^pdAjZse_(.Kzj947;,,/}eEs.u*BZT%Kns1.?wQ5=jyoJh8a+N*^/_Fw~HVPuPJ-4h-=4dPzPR%dT-2Vzdd8gcDTm)Q:2+JP}(/Spi58WKjdS-LN[,/H!4f%=%~7-5MIkx@b2Kvkjx`Nt.VU2uNr7ui_v@9Zps,*;5dbbhr;MFJ(gsG(g?-fZ!5i-!(dn+Idm[O|ae=0iKb)HOkcuj|plcir;wjt#So,ps`9v+:pu5ecy/}+)m+3j)/.(3S.T%Xf/O|8uf-i7EmBsQIFdyWrQ~VgFwnASkigg6P(4vGfqs?*78C#olNAMjNuv47}z/+)[TkaF||r_CC;I8Ys`_8D,R+pJTTj3SrylqGdty7=JUTIm6,qq)XeVH9=`WzGbMIKHhB_};wHy)JBVW9Ll/E4TU[#|7:_|M1R_vIF,hH/0Hs1Hile)W!+[D97u;-I!=mZQ^`4dz/[CTWy@8UV3AF%t(QQ[YuPAs%i5RN_)Y07cDZU(wMn3Jf3q^Ng*=HP+tc(KYGu4/;z6Ba8dpYo/@uz+gEwZqrP;Hf.nA:XAM8B9Ydd+3_ud_HzY-iXA0pSFbKtJs^3d9mDJ=gP}[:L;xsuhyK`r;-g^%3:OHXud_kVyyuBEKjN/lB/}ZTRhgKcF)^@!snwL8PdvQzC*0k7#LtwltR9:~gLBoaDT4S`wInrXd25D2XbjV5Dg(8)Hi#5kOG^3kht21|2303dFFi3LoHppgvzoie.%V1fSo4,l?RPFnRX)fN_72.!_!w0qpYi0R9(!Q5;ByL~GbdD/-kj50v5?z!:NP9en(S3q6oT|573!h6juP5Hb:K56%4wKc:-^N@PT,86hDiSrQ-Uz/pr([nK2fic,QyMRHyXbu1xq+9|zv?4U.`Ah8Gtb~.lW%f%DKxnJ6~);~[Pho#Y7Ng%OAfv4kra?L~A?XN7}pPx0*2uC84^=+:z1b~o%iY=%-m)j7zzX?yW5^70,quhMff?s3B9`t^AOPDGcT|hAe+[0L/@jVbB0sm#XqBn7p2^ayGO~(chHg0?CPe[Jl;yuH_gZv?+zrVhvwrCn3D`,b3y-@`D_bJDctt7a70;!@/64Py=D2-wWDvbadLq!^:LjB*GA@ncp3;0hF;xZaX?h55/A+UE2klLf-#P^?-#9sruu`}ex5uf2E`pcXa+RbN60MfA26A;rxO,kAN*OR7RK.)o4iW,,2p_u|akHG9F3_:||Jsbdp+B/fU42l~;2y#3!?lAk*_hHP+1dNPvR,8*9QR@z/`cz^C,bYjGCVoYh4D17[MgIOFf^33[_RYntrU8CXLu5A#hjSiyVx1)mr,|HyWIsBsDnrD?FV6nin6QeBIb15mt6.BFWFmdR^#nYLRQ8~Z?Mo7*EofSlUHe7rfmMPaLl8I~7tA;xQeq0JO1=IAgG^6lByHMgW+[X,7l[.=p5In(U6xIab:j[.bt5hA[p?w9?q`q@c6h_[[Js~WE/FjtS:2%0xJe+e?IOTSG?5H((|)LHv)Oxzhjtsue2-5)Js6=K,`8SSSc1#BD1##)TNsNJ.8#FR4jc|.#Aswp`QJ9caG5EeP0Z^+R%i~/DtT)^!vRJO0c@76.)Xl^+1U9Ht#V#s@nE6t0?CYBcBk7AEdFZip+F(p,6Y9n4`/G|vTUdYDk4QnvU@5|nerZ.Xxnqu/+6^n#=YjEft.f}8|8B~D!N/:lWy/owds+ekt.+*0D9[L1j1Jg1,_Sxqo@Q7iGIJKe216sV[)+9dFKRTUCWr7s~5MpImQb7hrK)@+Qz(k!NL.;^P/Y.W|aJ3eL_LxDM3LMPz51WfdXK}T9^:}P3LBoG=UF#DtUOr/(0zT+4xAz+cYpj4MHk8BBp?,oE-hfBvOWV;hk#e!ruY[FNGB[#mP:[/-M4;gQI~eoYomLfi;cW:5!?72!ezFNLx_M5sZbhz9-ratU!2Vq,m#WPgeeeqpoK!lysXlitTk89Aw6g^h`%F/^QobA.EYg^-ISA[qXAIF0@??BhIEY#[Tb~Txqa:42n95BqrI.DyyzS-HJZIoeXHEjBF^?1.2!a!,G4GpFzYuYG?!38CpYH^@2V=`fM32+*fWNu1m`4%#M0l3?df5BHYaAMv)L2B!(4v.)8!vXO=VC1tcVejr-jaHVt+SDPh_fIR}a1`FcG//!!Oix%z_tCQAL)QELq?Eh|dX/(7,ZuBd6c[EKqHI@saSsL^lnwXnSyOVKE(`?;R}N`A%Y7FU}02p^0PV![Mh+P(^u0Y48B*UP9Ij?*Iv0QHHHA6T!bL4t5GIIN)4uAcf%==`rxNHr3Im4%2[2#@tqwz;.YDW~a3f5O=R()S|#WL4K,Y1GPMZC0-wCKiI[5Covgh6B-@n8OCtd48[4j8t5v^u-TZ:I~+bkY[QC;e[3Aj=~+hOrRtXrFH#Y1W_EBeLshDo=D?|_ti5:/|xOw0|BB;E.LNJnQbIS`:MR#=3+ii8SH*uTrhw?;f66FAa2TZSN?pfm7)rx54:c(OA+isTA)~I/%0O.g9sFCejf~h!4b3T`bNagWTPA@x[AhQPR4([biCUaD0#H/wR2/k)d#Hvd`-Y0(/*@(kPj5@2(.-`K}K|-GHe`!.IG;gC:O!)9VR}*^5qR2rEh)mxK(2Z`;2+%Mo?CQ1X[W29/;uqxeR?)tiVTtry`#}5.|+tVUturQ%8/)HeB`x%%CVljY:T7`}y~M9DX0~JV@,IVI)n(dl?DMx=7R;Ov0K@6y%z?PQq5cK_XB5pQf[u;hqi^=9}?o#6=LRSC*kw7m2==jc,DGPwBcJ+4lI31#5E}b)+#|=NDc(J|W^(=Z(NDXJct%psI+dM#[6CD5.ZFy5J@2TH2w+In+.Pl1wQ5_x*q0)/4L3e~W?pzk2D%PxQh2PwV3y[OJ/%s}JvY;r(.Wu#Vrr_!#JP.suL.o@~,*a=*g9,6OR:R?a0MZ8IfPa*P+U=k}_5HbFKds,qiTq8TBoMdD`Bl!x._o3(e(`gi=Rynhcp4X::KI-g;et~B-@?^n*r.^#:#`f[V~Ec!?,T;cXrA(c6w)0A-M32nlob%QO=js0:3Kg)tk;T0m).*Uzpfg.qPLq%bijq;?=m1WXZXfYsuuSvB.p~(Wv)d.j2LbGe1SXJ[8-tHO|Us:.dT4xSknBQTOSk43rn@l`xP.4Rd*g*OJO?6fQVKi^q()o@LagzVy`R!At2Vbckd7NGj2PF?-9J^uP!fDSk0zdR9O(H}16v(#PBxN#s_LK=}GL4xegsqG8wrhvNF~a^KQ;Wy/|JchTWAH@[EaL^Ub^G3z8ptNx=}|ZyD;tC?ab=kclr8KvU_EU30Bz+;(pEmpSN3g#R*QU#Fy)n#5x?HiHcwvFBr@%cbNjb6^.pEE!XJkGWtl^t^pm.p|9Cb[y@aLpYI}D_./HUGOHUX(UFlx1@M0oYV/2Loy-qkU7K|IF*V55c*vc`6^r(mZm_YF%m%/l``bKhCW?J.@gyT73WLzvCHK_DTz,*)yqQ@A)ct^-vyN=-cvt=o?^R04QU:nk(K#TY2[0k%2jXe^F@BY~^yktbAKkU)h59ga3xAi^W@xCHhDCxmMKKbvFf)Xq^3=.x~pGb6~h},8d1DQ*0QJs|K(.tST#_IQ!doZoHtYRYoTg;:oNIIxvB0XIf.)pdIPQr^_go;6};kr))+I-z`pxOf+%gBv2te[6C:cY;bG79xv+R!`q*X)4l,1I:uB;9..;t,?1y!LzUUde3|3k(+X2y2=:,MMD`u*LRq9nzuF/sbj1eJ*6(z#F-By0:-iEf[73?|toC.uaTL[B4M3x6Lg0[}|OZAak)S,0Y+xyj!^GXm.HMug(9vbcPqVzS`!Kv8juDBCxTnSeDPORpn1JC,O#r9Ga(rvde25@BVNfqJRGvaz!.,kS(7OI.
        - trainstep_kfp.runtime.train
        image: python:3.12-slim
pipelineInfo:
  name: tf-job
root:
  dag:
    outputs:
      artifacts:
        metrics:
          artifactSelectors:
          - outputArtifactKey: metrics
            producerSubtask: tf-job
        model:
          artifactSelectors:
          - outputArtifactKey: model
            producerSubtask: tf-job
        report:
          artifactSelectors:
          - outputArtifactKey: report
            producerSubtask: tf-job
      parameters:
        model_uri:
          valueFromParameter:
            outputParameterKey: model_uri
            producerSubtask: tf-job
        outputs:
          valueFromParameter:
            outputParameterKey: outputs
            producerSubtask: tf-job
        result:
          valueFromParameter:
            outputParameterKey: result
            producerSubtask: tf-job
        state:
          valueFromParameter:
            outputParameterKey: state
            producerSubtask: tf-job
    tasks:
      tf-job:
        cachingOptions:
          enableCache: true
        componentRef:
          name: comp-tf-job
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
          name: tf-job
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
